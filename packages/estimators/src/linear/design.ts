import { dot } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';
import { z } from 'zod';

export const fitInterceptSchema = z.boolean().default(true).describe('Fit a constant, which is never penalised');

/** An intercept, and a coefficient for each feature in the fitted order. */
export interface LinearScore {
  intercept: number;
  coefficients: Float64Array;
}

export const weightedMean = (values: Float64Array, weight: Float64Array): number => dot(values, weight) / sum(weight);

/** The columns less their weighted means, or unchanged when there is no intercept to absorb those. */
export function centred(
  columns: readonly Float64Array[],
  weight: Float64Array,
  fitIntercept: boolean,
): { columns: Float64Array[]; means: number[] } {
  const means = columns.map((column) => (fitIntercept ? weightedMean(column, weight) : 0));
  return { columns: columns.map((column, j) => column.map((value) => value - means[j])), means };
}

export function scoreRows(
  { intercept, coefficients }: LinearScore,
  columns: readonly Float64Array[],
  rows: number,
): Float64Array {
  const score = new Float64Array(rows).fill(intercept);
  columns.forEach((column, j) => {
    const coefficient = coefficients[j];
    for (let row = 0; row < rows; row++) score[row] += coefficient * column[row];
  });
  return score;
}

export function byName(features: readonly string[], coefficients: Float64Array): Record<string, number> {
  return Object.fromEntries(features.map((name, j) => [name, coefficients[j]]));
}
