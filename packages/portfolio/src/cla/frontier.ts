import { dot, multiplyVector, type Vectors } from '@afml/core/linalg';
import type { Bounds } from '../bounds/bounds.js';
import { portfolioVariance } from '../risk/contributions.js';
import { criticalLine, type Corner } from './critical-line.js';

export interface FrontierPoint {
  /** The risk tolerance at which these weights minimise ½wᵀΣw − λ·μᵀw. */
  readonly lambda: number;
  readonly weights: Float64Array;
  /** Expected return per period. */
  readonly return: number;
  /** Standard deviation per period. */
  readonly risk: number;
}

export function describeCorner({ lambda, weights }: Corner, covariance: Vectors, mean: Float64Array): FrontierPoint {
  return { lambda, weights, return: dot(mean, weights), risk: Math.sqrt(portfolioVariance(weights, covariance)) };
}

function between(from: Float64Array, to: Float64Array, share: number): Float64Array {
  return from.map((weight, i) => weight + share * (to[i] - weight));
}

/** The bounded portfolio of least variance. It needs no means: every critical line ends there. */
export function minimumVariance(covariance: Vectors, bounds: Bounds): Float64Array {
  const corners = criticalLine(covariance, new Float64Array(covariance.length), bounds);
  return corners[corners.length - 1].weights;
}

/**
 * The frontier's best ratio of excess return to risk, or undefined if no excess return is positive. Between two corners
 * the ratio has one stationary point, in closed form, so there is no search.
 */
export function maximumSharpe(
  corners: readonly Corner[],
  covariance: Vectors,
  excess: Float64Array,
): Float64Array | undefined {
  const candidates = corners.map((corner) => corner.weights);
  for (let k = 1; k < corners.length; k++) {
    const [from, to] = [corners[k - 1].weights, corners[k].weights];
    const step = to.map((weight, i) => weight - from[i]);
    const riskOfStep = multiplyVector(covariance, step);
    const [gain, gainStep] = [dot(excess, from), dot(excess, step)];
    const [variance, cross, curve] = [
      portfolioVariance(from, covariance),
      dot(from, riskOfStep),
      dot(step, riskOfStep),
    ];
    const share = (gain * cross - gainStep * variance) / (gainStep * cross - gain * curve);
    if (share > 0 && share < 1) candidates.push(between(from, to, share));
  }

  let best: Float64Array | undefined;
  let bestRatio = 0;
  for (const weights of candidates) {
    const ratio = dot(excess, weights) / Math.sqrt(portfolioVariance(weights, covariance));
    if (ratio > bestRatio) [best, bestRatio] = [weights, ratio];
  }
  return best;
}

/** `count` efficient portfolios at evenly spaced returns, highest first. Each is a mix of two neighbouring corners. */
export function sampleFrontier(
  points: readonly FrontierPoint[],
  covariance: Vectors,
  count: number,
): Omit<FrontierPoint, 'lambda'>[] {
  const highest = points[0].return;
  const lowest = points[points.length - 1].return;
  if (highest <= lowest) return points.slice(-1).map(({ lambda, ...point }) => point);
  let k = 1;
  return Array.from({ length: count }, (_, index) => {
    const target = highest + ((lowest - highest) * index) / (count - 1);
    while (k < points.length - 1 && points[k].return > target) k++;
    const [from, to] = [points[k - 1], points[k]];
    const weights = between(
      from.weights,
      to.weights,
      Math.min((from.return - target) / (from.return - to.return) || 0, 1),
    );
    return { weights, return: target, risk: Math.sqrt(portfolioVariance(weights, covariance)) };
  });
}
