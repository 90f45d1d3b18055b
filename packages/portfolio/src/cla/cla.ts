import { type Assets, defineAllocator, parseOptions } from '@afml/core';
import type { Vectors } from '@afml/core/linalg';
import { z } from 'zod';
import { boundOptions, resolveBounds } from '../bounds/bounds.js';
import { estimateByOption, semidefiniteCovarianceOf } from '../covariance/allocator-input.js';
import { covarianceOption } from '../covariance/estimate.js';
import { criticalLine } from './critical-line.js';
import { describeCorner, type FrontierPoint, maximumSharpe, minimumVariance, sampleFrontier } from './frontier.js';
import { excessReturns, missingMeans, noPositiveExcess, objectiveOptions } from './objective.js';

/**
 * Markowitz's critical line algorithm: the exact efficient frontier under bounds, which may allow shorts. Tied means
 * and a singular covariance are handled as they are, and every turning point is checked against the optimality
 * conditions. `turningPoints` runs from the highest return to the least variance, and is empty without means.
 */
export const CriticalLineAlgorithm = defineAllocator({
  id: 'critical-line-algorithm',
  version: 1,
  description: 'The minimum-variance or maximum-Sharpe portfolio on the exact efficient frontier.',
  module: import.meta.url,
  schema: z.strictObject({
    ...objectiveOptions,
    covariance: covarianceOption,
    ...boundOptions(z.number().min(-100).max(100)),
  }),
  covariance: estimateByOption,
  allocate(assets: Assets, options): { weights: Float64Array; turningPoints: FrontierPoint[] } {
    const covariance = semidefiniteCovarianceOf(assets, options);
    const bounds = resolveBounds(assets, options);
    const excess = excessReturns(assets, options);
    const { mean } = assets;
    if (!mean) return { weights: minimumVariance(covariance, bounds), turningPoints: [] };

    const corners = criticalLine(covariance, mean, bounds);
    const weights = excess ? maximumSharpe(corners, covariance, excess) : corners[corners.length - 1].weights;
    if (!weights) throw noPositiveExcess();
    return { weights, turningPoints: corners.map((corner) => describeCorner(corner, covariance, mean)) };
  },
});

const frontierSchema = z.strictObject({ points: z.int().min(2).max(100_000).default(50) });

/** Efficient portfolios at evenly spaced returns, highest first, from a fitted {@link CriticalLineAlgorithm}. */
export function efficientFrontier(
  { turningPoints, covariance }: { readonly turningPoints: readonly FrontierPoint[]; readonly covariance: Vectors },
  options?: z.input<typeof frontierSchema>,
): Omit<FrontierPoint, 'lambda'>[] {
  const { points } = parseOptions(frontierSchema, options, 'efficientFrontier');
  if (turningPoints.length === 0) throw missingMeans('The efficient frontier');
  return sampleFrontier(turningPoints, covariance, points);
}
