import { AfmlError, Catalog, type Component, type Executor, runTasks, type Spec } from '@afml/core';
import { firstDifference, type Output, outputOf } from './compare.js';
import type { Exercise } from './exercise.js';
import { chunkingFault, resumingFault } from './feeding.js';
import { classesIn } from './model-exercises.js';
import type { Sampling } from './samples.js';
import { exerciseTask } from './worker-task.js';

export const CHECK_NAMES = ['determinism', 'inputs', 'weights', 'saving', 'worker', 'chunking', 'look-ahead'] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

export interface Trial {
  component: Component;
  exercise: Exercise;
  sampling: Sampling;
  cuts: number;
  executor?: Executor;
}

interface Check {
  /** What a component that passes does. */
  promise: string;
  remedy: string;
  applies?(trial: Trial): boolean;
  /** What is wrong, in words. `input` is a fresh sample. */
  fault(trial: Trial, input: unknown): string | undefined | Promise<string | undefined>;
}

export const CHECKS: Record<CheckName, Check> = {
  determinism: {
    promise: 'gives the same result every time',
    remedy: 'Draw random numbers from a Random with a seed option, read no clock, and keep nothing between calls',
    fault({ component, exercise, sampling }, input) {
      const first = exercise.run(component, input);
      // Every check would pass a component that gave nothing.
      if (!Object.values(first).some((column) => column.some(Number.isFinite))) {
        throw new AfmlError('not-enough-data', 'It gave no value on the sample, so nothing could be checked', {
          remedy: 'Give an example whose options suit trades a minute apart, at prices near 100 and sizes up to 20',
        });
      }
      exercise.run(component, exercise.sample({ ...sampling, seed: sampling.seed + 1 }));
      const moved = firstDifference(first, exercise.run(component, exercise.sample(sampling)));
      return moved && `on a second run over the same data, ${moved}`;
    },
  },
  inputs: {
    promise: 'leaves its inputs unchanged',
    remedy: 'Copy an array before you sort it or write to it',
    fault({ component, exercise }, input) {
      const record = (): Output =>
        outputOf({ input, options: component.options, sampleWeights: exercise.weightsOf?.(input) });
      const before = record();
      exercise.run(component, input);
      return firstDifference(before, record());
    },
  },
  weights: {
    promise: 'honours sample weights',
    remedy: 'Weigh each row by data.sampleWeights() in a fit, or by `weight` in a score',
    applies: ({ exercise }) => exercise.weightFault !== undefined,
    fault: ({ component, exercise }, input) => exercise.weightFault?.(component, input),
  },
  saving: {
    promise: 'is the same after saving and loading',
    remedy: 'Keep all that it knows in its options and state, as plain values and typed arrays',
    async fault({ component, exercise, sampling }, input) {
      const spec = JSON.parse(JSON.stringify(component)) as Spec;
      const rebuilt = await new Catalog(classesIn(component)).create(spec).ready();
      const moved = firstDifference(exercise.run(component, exercise.sample(sampling)), exercise.run(rebuilt, input));
      if (moved) return `when it was rebuilt from its spec, ${moved}`;
      if (exercise.savingFault) return exercise.savingFault(component, exercise.sample(sampling));
      const feed = exercise.feed?.(component, exercise.sample(sampling));
      return feed && resumingFault(feed);
    },
  },
  worker: {
    promise: 'gives the same result in a worker',
    remedy:
      'Export it from a built JavaScript module, give module: import.meta.url, and prepare shared state in setup or load',
    applies: ({ executor }) => executor !== undefined,
    async fault({ component, exercise, sampling, executor }, input) {
      let stayedHere = false;
      const onNote = ({ code }: { code: string }): boolean => (stayedHere ||= code === 'inline');
      const [there] = await runTasks(exerciseTask, { shared: input, inputs: [component] }, { executor, onNote });
      if (stayedHere) return 'a worker cannot import it';
      const moved = firstDifference(exercise.run(component, exercise.sample(sampling)), there);
      return moved && `in the worker, ${moved}`;
    },
  },
  chunking: {
    promise: 'gives the same result in any chunks',
    remedy: 'Carry what a step needs from earlier rows in its state, as copies, and predict each row on its own',
    applies: ({ component, exercise }) =>
      exercise.feed !== undefined && (component as { trackable?: boolean }).trackable !== false,
    fault({ component, exercise, sampling }, input) {
      const feed = exercise.feed?.(component, input);
      return feed && chunkingFault(feed, sampling.seed, exercise.tolerance);
    },
  },
  'look-ahead': {
    promise: 'does not look ahead',
    remedy:
      'Let a value depend only on its own row and earlier ones, a label on none past its end, and purge each split',
    applies: ({ exercise }) => exercise.leak !== undefined,
    fault: ({ component, exercise, sampling, cuts }, input) =>
      exercise.leak?.(component, input, { cuts, seed: sampling.seed, tolerance: exercise.tolerance }),
  },
};
