import { type Component, defineTask, type Task } from '@afml/core';
import { exerciseFor } from './exercises.js';

export const exerciseTask = defineTask({
  id: 'conformance-exercise',
  module: import.meta.url,
  run: (input: unknown, component: Component) => exerciseFor(component).run(component, input),
});

/** For a browser or cluster worker to list, if the kit is to check components on it. */
export const tasks: readonly Task[] = [exerciseTask];
