import type { Task } from '@afml/core';
import { tasks as reading } from '@afml/data';
import { tasks } from '../../../tasks.js';

/** What a cluster runs. Reading is left out, so that a file's text never leaves its machine. */
export const clusterTasks: readonly Task[] = tasks.filter((task) => !reading.some(({ id }) => id === task.id));
