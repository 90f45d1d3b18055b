import { defineRegressor } from '@afml/core';
import { z } from 'zod';
import { byName, fitInterceptSchema, scoreRows } from './design.js';
import { solveRidge } from './ridge-solver.js';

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
  estimateMs: (rows, features) => rows * features * (features + 100) * 1.5e-7,
  fit: (data, options) => solveRidge(data.X.columns, data.y, data.sampleWeights(), options),
  predict: (state, X) => scoreRows(state, X.columns, X.rows),
  details: ({ intercept, coefficients }, { features }): RidgeDetails => ({
    intercept,
    coefficients: byName(features, coefficients),
  }),
});
