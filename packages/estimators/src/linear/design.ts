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

export function scoreRows(
  { intercept, coefficients }: LinearScore,
  columns: readonly Float64Array[],
  rows: number,
): Float64Array {
  const score = new Float64Array(rows).fill(intercept);
  for (let j = 0; j < columns.length; j++) {
    const column = columns[j];
    const coefficient = coefficients[j];
    if (coefficient !== 0) for (let row = 0; row < rows; row++) score[row] += coefficient * column[row];
  }
  return score;
}

export function byName(features: readonly string[], coefficients: Float64Array): Record<string, number> {
  return Object.fromEntries(features.map((name, j) => [name, coefficients[j]]));
}
