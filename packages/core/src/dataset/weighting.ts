import { z } from 'zod';
import { AfmlError } from '../errors/error.js';
import { parseOptions } from '../options/parse-options.js';
import { averageUniqueness, returnAttribution, timeDecay } from '../spans/index.js';
import type { DatasetColumns } from './dataset.js';

const basis = z.enum(['none', 'uniqueness', 'attribution', 'product']);

/** A recipe for weights that depend on other rows. Each training fold applies it to its own rows. */
export const weightingSchema = z.strictObject({
  by: basis
    .default('uniqueness')
    .describe('Average uniqueness, absolute return attribution, their product, or neither'),
  timeDecay: z
    .number()
    .gt(-1)
    .max(1)
    .default(1)
    .describe('Weight of the oldest label: 1 is no decay, below 0 erases that share'),
  classBalance: z.boolean().default(false).describe('Give each class the same total weight'),
});

export type Weighting = z.output<typeof weightingSchema>;
export type WeightingInput = z.input<typeof basis> | z.input<typeof weightingSchema>;

export const parseWeighting = (input: WeightingInput): Weighting =>
  parseOptions(weightingSchema, typeof input === 'string' ? { by: input } : input, 'weighting');

export const needsBarReturns = ({ by }: Weighting): boolean => by === 'attribution' || by === 'product';

function multiply(weights: Float64Array, factors: Float64Array): void {
  for (let row = 0; row < weights.length; row++) weights[row] *= Math.abs(factors[row]);
}

/** Rescales the weights, in place, so that every class has the same total. */
export function balanceClasses(weights: Float64Array, y: Float64Array): void {
  const totals = new Map<number, number>();
  for (let row = 0; row < y.length; row++) totals.set(y[row], (totals.get(y[row]) ?? 0) + weights[row]);
  for (let row = 0; row < y.length; row++) if (weights[row] > 0) weights[row] /= totals.get(y[row]) as number;
}

function applyRecipe(weights: Float64Array, data: DatasetColumns, recipe: Weighting): void {
  const byUniqueness = recipe.by === 'uniqueness' || recipe.by === 'product';
  if (byUniqueness || recipe.timeDecay < 1) {
    const uniqueness = averageUniqueness(data);
    if (byUniqueness) multiply(weights, uniqueness);
    if (recipe.timeDecay < 1) multiply(weights, timeDecay(data, uniqueness, { oldest: recipe.timeDecay, t0: data.t0 }));
  }
  if (needsBarReturns(recipe)) multiply(weights, returnAttribution(data, data.barReturns as Float64Array[]));
  if (recipe.classBalance) balanceClasses(weights, data.y);
}

/** The fixed weights times the recipe on exactly these rows, scaled to a mean of 1. */
export function computeWeights(data: DatasetColumns): Float64Array {
  const weights = data.weight.slice();
  if (weights.length === 0) return weights;
  if (data.weighting) applyRecipe(weights, data, data.weighting);

  // Dividing by the largest first makes equal weights exactly 1, whatever their scale.
  let largest = 0;
  for (let row = 0; row < weights.length; row++) if (weights[row] > largest) largest = weights[row];
  if (largest === 0) {
    throw new AfmlError('bad-input', `All ${weights.length} rows have a weight of zero`, {
      remedy: 'Give at least one of them a positive weight',
    });
  }
  let total = 0;
  for (let row = 0; row < weights.length; row++) total += weights[row] /= largest;
  const scale = weights.length / total;
  for (let row = 0; row < weights.length; row++) weights[row] *= scale;
  return weights;
}
