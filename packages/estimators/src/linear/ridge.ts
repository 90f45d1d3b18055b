import { concatRows, defineRegressor } from '@afml/core';
import { dot, leastSquares } from '@afml/core/linalg';
import { z } from 'zod';
import { byName, centred, fitInterceptSchema, type LinearScore, scoreRows } from './design.js';

export interface RidgeDetails {
  intercept: number;
  /** By feature name. */
  coefficients: Record<string, number>;
}

/**
 * Minimises Σ wᵢ(yᵢ − xᵢβ − b)² + α‖β‖², with the weights scaled to a mean of 1. With `alpha: 0` it is weighted least
 * squares, and a feature that repeats earlier ones gets a coefficient of 0.
 */
export const Ridge = defineRegressor({
  id: 'ridge',
  version: 1,
  description: 'Weighted least squares with an L2 penalty',
  module: import.meta.url,
  schema: z.strictObject({
    alpha: z.number().min(0).default(1).describe('The strength of the L2 penalty'),
    fitIntercept: fitInterceptSchema,
  }),
  estimateMs: (rows, features) => rows * features * (features + 20) * 2e-6,
  fit(data, { alpha, fitIntercept }): LinearScore {
    const weight = data.sampleWeights();
    const count = data.X.names.length;
    const { columns, means } = centred([...data.X.columns, data.y], weight, fitIntercept);
    // The penalty is one further row a feature, of weight α, which asks its coefficient to be zero.
    const extended = columns.map((column, j) =>
      concatRows([column, Float64Array.from({ length: count }, (_, row) => Number(row === j))]),
    );
    const { coefficients } = leastSquares(extended.slice(0, count), extended[count], {
      weight: concatRows([weight, new Float64Array(count).fill(alpha)]),
    });
    return { coefficients, intercept: means[count] - dot(coefficients, means) };
  },
  predict: (state, X) => scoreRows(state, X.columns, X.rows),
  details: ({ intercept, coefficients }, { features }): RidgeDetails => ({
    intercept,
    coefficients: byName(features, coefficients),
  }),
});
