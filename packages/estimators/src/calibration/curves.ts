import { lowerBound, positionsWhere } from '@afml/core';
import { dot } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';
import { weightedMean } from '../linear/design.js';
import { solveLogistic } from '../linear/logistic-solver.js';

/** A rising map from a claimed probability to an observed frequency. */
export type Curve = { slope: number; intercept: number } | { claimed: Float64Array; observed: Float64Array };

/** Claims are clipped this far from 0 and 1, so that a tree's certainty has finite log-odds. */
const CLIP = 1e-4;
/** Keeps the slope defined when the claims do not vary. */
const SLOPE_PENALTY = 1e-8;

function logOdds(probability: number): number {
  const clipped = Math.min(1 - CLIP, Math.max(CLIP, probability));
  return Math.log(clipped / (1 - clipped));
}

/** Platt scaling of the log-odds, with his smoothed targets. `outcome` is 0 or 1. */
export function fitSigmoid(claimed: Float64Array, outcome: Float64Array, weight: Float64Array): Curve {
  const positive = dot(outcome, weight);
  const negative = sum(weight) - positive;
  const target = outcome.map((happened) => (happened ? (positive + 1) / (positive + 2) : 1 / (negative + 2)));
  const [{ intercept, coefficients }] = solveLogistic({
    columns: [claimed.map(logOdds)],
    targets: [target],
    weight,
    penalty: SLOPE_PENALTY,
    fitIntercept: true,
  });
  const [slope] = coefficients;
  // Without skill, folds make claims and outcomes correlate negatively. A falling curve would trade on that artefact.
  if (slope <= 0) return { slope: 0, intercept: logOdds(weightedMean(target, weight)) };
  return { slope, intercept };
}

/** Weighted isotonic regression, by pooling adjacent violators. */
export function fitIsotonic(claimed: Float64Array, outcome: Float64Array, weight: Float64Array): Curve {
  const order = positionsWhere(claimed.length, (row) => weight[row] > 0).sort((a, b) => claimed[a] - claimed[b]);
  const pools: { low: number; high: number; weight: number; sum: number }[] = [];
  for (let i = 0; i < order.length;) {
    const value = claimed[order[i]];
    const pool = { low: value, high: value, weight: 0, sum: 0 };
    for (; i < order.length && claimed[order[i]] === value; i++) {
      pool.weight += weight[order[i]];
      pool.sum += weight[order[i]] * outcome[order[i]];
    }
    for (let last = pools.at(-1); last && last.sum / last.weight >= pool.sum / pool.weight; last = pools.at(-1)) {
      pool.low = last.low;
      pool.weight += last.weight;
      pool.sum += last.sum;
      pools.pop();
    }
    pools.push(pool);
  }
  return {
    claimed: Float64Array.from(pools.flatMap(({ low, high }) => [low, high])),
    observed: Float64Array.from(pools.flatMap((pool) => [pool.sum / pool.weight, pool.sum / pool.weight])),
  };
}

/** An isotonic curve is linear between its pools, and flat beyond them. */
export function applyCurve(curve: Curve, probability: number): number {
  if ('slope' in curve) return 1 / (1 + Math.exp(-curve.intercept - curve.slope * logOdds(probability)));
  const { claimed, observed } = curve;
  const next = lowerBound(claimed, probability);
  if (next === 0 || next === claimed.length) return observed[Math.max(0, next - 1)];
  const share = (probability - claimed[next - 1]) / (claimed[next] - claimed[next - 1]);
  return observed[next - 1] + share * (observed[next] - observed[next - 1]);
}
