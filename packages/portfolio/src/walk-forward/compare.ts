import { type Allocator, defineTask, mapValues, type RunOptions, runTasks } from '@afml/core';
import { allocatorMethods } from '../methods.js';
import type { History } from './history.js';
import { planWalk, type WalkForwardOptions } from './plan.js';
import { walk, type WalkForwardResult } from './walk-forward.js';

const OPERATIONS_PER_MS = 3e5;

export const walkForwardTask = defineTask({ id: 'walk-forward-allocation', module: import.meta.url, run: walk });

export interface ComparisonOptions extends WalkForwardOptions, RunOptions {
  /** Allocators by label. Default: each built-in method with its defaults. */
  allocators?: Readonly<Record<string, Allocator>>;
}

/** Walks several allocators forward over the same rows, calendar and costs, on every core. Results are by label. */
export async function compareAllocators(
  history: History,
  options: ComparisonOptions = {},
): Promise<Record<string, WalkForwardResult>> {
  const { allocators: given, executor, signal, onProgress, onNote, ...rules } = options;
  const allocators = given ?? mapValues(allocatorMethods, (Method): Allocator => new Method());
  const plan = planWalk(history, rules, 'compareAllocators');
  const inputs = Object.values(allocators);
  const assets = plan.moves.names.length;
  const fits = inputs.length * plan.rebalances.reduce((count, marked) => count + marked, 0);
  const estimatedMs = (fits * assets * (assets + 50) * plan.window) / OPERATIONS_PER_MS;
  const results = await runTasks(
    walkForwardTask,
    { shared: plan, inputs, estimatedMs },
    { executor, signal, onProgress, onNote },
  );
  return Object.fromEntries(Object.keys(allocators).map((label, k) => [label, results[k]]));
}
