import { z } from 'zod';
import { type Numbers, toFloat64 } from '../columns/arrays.js';
import { frame } from '../columns/frame.js';
import { componentClass } from '../components/component-class.js';
import { blame, type ComponentClass } from '../components/component.js';
import { pluginOf } from '../components/spec.js';
import { AfmlError } from '../errors/error.js';
import type { Note } from '../errors/note.js';
import { covarianceProgram } from '../linalg/covariance.js';
import { suggestNames } from '../options/nearest-name.js';
import { parseOptions } from '../options/parse-options.js';
import { mean, sum } from '../stats/moments.js';
import { runProgram, runProgramSync, type TensorOptions, type TensorProgram } from '../tensor/program.js';
import type {
  AllocateOptions,
  Allocation,
  Allocator,
  AllocatorData,
  AllocatorDefinition,
  Assets,
} from './contracts.js';
import { checkedMoments, isGivenMoments, squareMatrix } from './given-moments.js';
import { checkedReturns } from './returns.js';

const fitSchema = z.strictObject({ exclude: z.array(z.string()).default([]) });

/** Defines a portfolio allocator. It is handed checked moments, and its weights are checked in turn. */
export function defineAllocator<Schema extends z.ZodType, Details extends object = object>(
  definition: AllocatorDefinition<Schema, Details>,
): ComponentClass<Allocator<z.output<Schema>, z.input<Schema>, Omit<Details, 'weights'>>, z.input<Schema>> {
  type Result = Allocation & Omit<Details, 'weights'>;

  function* fitting(
    data: AllocatorData,
    options: z.output<Schema>,
    excluded: readonly string[],
  ): TensorProgram<Result> {
    let universe: readonly string[];
    let assets: Assets;
    let notes: Note[] = [];
    if (isGivenMoments(data)) {
      const matrix = squareMatrix(data);
      universe = matrix.names;
      assets = { ...checkedMoments(matrix, data.mean, remaining(universe, excluded)), excluded };
    } else {
      const all = frame(data);
      universe = all.names;
      const checked = checkedReturns(all.select(remaining(universe, excluded)));
      const { returns } = checked;
      const covariance = yield* definition.covariance?.(returns, options) ?? covarianceProgram(returns.columns);
      const means = Float64Array.from(returns.columns, (column) => mean(column));
      assets = { names: returns.names, excluded, covariance, mean: means, returns };
      notes = checked.notes;
    }

    const outcome = definition.allocate(assets, options);
    const { weights, ...details } = 'weights' in outcome ? outcome : yield* outcome;
    const weightVector = checkedWeights(weights, assets.names.length, definition.id);
    const { names, covariance, returns } = assets;
    const byName = new Map(names.map((name, i) => [name, weightVector[i]]));
    const named = Object.fromEntries(universe.map((name) => [name, byName.get(name) ?? 0]));
    return { ...details, weights: named, names, weightVector, covariance, observations: returns?.rows, notes };
  }

  return componentClass('allocator', definition, {
    fit(data: AllocatorData, options?: AllocateOptions): Result {
      return runProgramSync(fitting(data, this.options, parseOptions(fitSchema, options, 'fit').exclude));
    },
    async fitAsync(data: AllocatorData, options: AllocateOptions & TensorOptions = {}): Promise<Result> {
      const { backend, executor, signal, onProgress, onNote, ...rest } = options;
      const { exclude } = parseOptions(fitSchema, rest, 'fitAsync');
      const run = { backend, executor, signal, onProgress, onNote };
      await this.ready();
      return runProgram(fitting(data, this.options, exclude), run).catch((error: unknown) => {
        throw blame(this.id, error);
      });
    },
  });
}

function remaining(universe: readonly string[], excluded: readonly string[]): readonly string[] {
  const unknown = excluded.find((name) => !universe.includes(name));
  if (unknown !== undefined) {
    throw new AfmlError('bad-option', `There is no asset "${unknown}"`, {
      option: 'exclude',
      remedy: suggestNames(unknown, universe),
    });
  }
  const names = universe.filter((name) => !excluded.includes(name));
  if (names.length > 0) return names;
  throw new AfmlError('not-enough-data', 'There are no assets to allocate to', { remedy: 'Pass at least one' });
}

function checkedWeights(weights: Numbers, count: number, id: string): Float64Array {
  const vector = toFloat64(weights);
  const total = sum(vector);
  if (vector.length === count && Math.abs(total - 1) <= 1e-8) return vector;
  const plugin = pluginOf(id);
  throw new AfmlError(plugin ? 'plugin' : 'internal', `${id} gave ${vector.length} weights that sum to ${total}`, {
    plugin,
    remedy: `An allocator must give one finite weight for each of the ${count} assets, summing to 1`,
  });
}
