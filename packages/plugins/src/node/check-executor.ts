import type { Executor } from '@afml/core';
import { threadExecutor } from '@afml/core/node';

let shared: Executor | undefined;

/** One thread for every check, which takes even the smallest job. */
export const checkExecutor: (() => Executor) | undefined = () =>
  (shared ??= threadExecutor({ workers: 1, inlineBelowMs: 0 }));
