import { workerData } from 'node:worker_threads';
import { inlineExecutor } from '../executor/inline.js';
import type { Executor } from '../executor/task.js';
import { THREAD_MARK, threadExecutor } from './threads.js';

let shared: Executor | undefined;

/** One pool for the whole process. Workers start no workers. */
export const defaultExecutor = (): Executor =>
  (shared ??= workerData === THREAD_MARK ? inlineExecutor : threadExecutor());
