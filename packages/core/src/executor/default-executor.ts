import { inlineExecutor } from './inline.js';
import type { Executor } from './task.js';

export const defaultExecutor = (): Executor => inlineExecutor;
