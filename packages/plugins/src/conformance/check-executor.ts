import type { Executor } from '@afml/core';

/** A page has no worker that could import a component, unless the caller brings one. */
export const checkExecutor: (() => Executor) | undefined = undefined;
