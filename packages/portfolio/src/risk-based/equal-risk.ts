import { AfmlError, defineAllocator } from '@afml/core';
import { cholesky, dot, multiplyVector, solveCholesky, submatrix, type Vectors } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';
import { z } from 'zod';
import { boundOptions, type Bounds, clamp, resolveBounds } from '../bounds/bounds.js';
import { scaleWithin } from '../bounds/scale-within.js';
import { estimateByOption, semidefiniteCovarianceOf } from '../covariance/allocator-input.js';
import { covarianceOption } from '../covariance/estimate.js';

const TOLERANCE = 1e-11;
const SWEEPS_PER_NEWTON_STEP = 25;
const MOST_SWEEPS = 5000;
/** A position this many times riskier than its own contribution is hedged to within rounding error. */
const MOST_HEDGED = 1e5;

/** Sets each weight in turn so that its own contribution is `share`. Returns the largest relative move. */
function sweep(covariance: Vectors, weights: Float64Array, share: number, { lower, upper }: Bounds): number {
  let largest = 0;
  covariance.forEach((row, i) => {
    const others = dot(row, weights) - row[i] * weights[i];
    const root = Math.sqrt(others * others + 4 * row[i] * share);
    // The positive root of Σᵢᵢw² + others·w = share, in the form that does not cancel.
    const next = clamp(others > 0 ? (2 * share) / (root + others) : (root - others) / (2 * row[i]), lower[i], upper[i]);
    if (next !== weights[i]) largest = Math.max(largest, Math.abs(next - weights[i]) / next);
    weights[i] = next;
  });
  return largest;
}

/** A damped Newton step on the weights that are off their bounds. Sweeps alone crawl when assets hedge each other. */
function newtonStep(covariance: Vectors, weights: Float64Array, share: number, { lower, upper }: Bounds): void {
  const free = [...weights.keys()].filter((i) => weights[i] > lower[i] && weights[i] < upper[i]);
  const marginal = multiplyVector(covariance, weights);
  const descent = free.map((i) => share / weights[i] - marginal[i]);
  const hessian = submatrix(covariance, free);
  free.forEach((i, k) => (hessian[k][k] += share / weights[i] ** 2));
  const factor = cholesky(hessian);
  if (!factor) return;
  const step = solveCholesky(factor, descent);
  const length = free.reduce(
    (shortest, i, k) => Math.min(shortest, Math.abs(((step[k] > 0 ? upper[i] : lower[i]) - weights[i]) / step[k])),
    1 / (1 + Math.sqrt(Math.max(dot(step, descent), 0) / share)),
  );
  free.forEach((i, k) => (weights[i] += length * step[k]));
}

/** Minimises ½wᵀΣw − share·Σ ln wᵢ in place. At the minimum, each asset off its bounds contributes `share`. */
function equalise(covariance: Vectors, weights: Float64Array, share: number, bounds: Bounds): Float64Array {
  const runsAway = (weight: number, i: number): boolean =>
    bounds.upper[i] === Infinity && weight * Math.sqrt(covariance[i][i] / share) > MOST_HEDGED;
  for (let sweeps = 1; sweeps <= MOST_SWEEPS; sweeps++) {
    const move = sweep(covariance, weights, share, bounds);
    if (weights.some(runsAway)) break;
    if (move <= TOLERANCE) return weights;
    if (sweeps % SWEEPS_PER_NEWTON_STEP === 0) newtonStep(covariance, weights, share, bounds);
  }
  throw new AfmlError('not-enough-data', 'Some long-only portfolio has no risk, so risk cannot be shared equally', {
    remedy: "Drop assets that exactly hedge others, or use covariance: 'ledoit-wolf'",
  });
}

/** Finds, by bisection on its logarithm, the common contribution at which the bounded weights sum to 1. */
function equaliseWithin(covariance: Vectors, start: Float64Array, bounds: Bounds): Float64Array {
  const weights = scaleWithin(start, bounds);
  const typical = dot(start, multiplyVector(covariance, start)) / start.length;
  let [low, high] = [-20, 60];
  while (high - low > TOLERANCE) {
    const middle = (low + high) / 2;
    if (sum(equalise(covariance, weights, typical * Math.exp(middle), bounds)) < 1) low = middle;
    else high = middle;
  }
  return scaleWithin(weights, bounds);
}

/**
 * The long-only portfolio in which every asset contributes the same risk (Maillard, Roncalli and Teïletche). Under
 * bounds, the assets that are off their bounds contribute equally.
 */
export const EqualRiskContribution = defineAllocator({
  id: 'equal-risk-contribution',
  version: 1,
  description: 'Weights at which every asset contributes the same share of the variance.',
  module: import.meta.url,
  schema: z.strictObject({ covariance: covarianceOption, ...boundOptions() }),
  covariance: estimateByOption,
  allocate(assets, options) {
    const covariance = semidefiniteCovarianceOf(assets, options);
    const bounds = resolveBounds(assets, options);
    const count = covariance.length;
    const start = Float64Array.from(covariance, (row, i) => 1 / Math.sqrt(row[i] * count));
    const unbounded = { lower: new Float64Array(count), upper: new Float64Array(count).fill(Infinity) };
    const scaled = equalise(covariance, start, 1, unbounded);
    const total = sum(scaled);
    const weights = scaled.map((weight) => weight / total);
    const allowed = weights.every((weight, i) => weight >= bounds.lower[i] && weight <= bounds.upper[i]);
    return { weights: allowed ? weights : equaliseWithin(covariance, weights, bounds) };
  },
});
