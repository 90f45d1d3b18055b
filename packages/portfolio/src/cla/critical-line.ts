import { AfmlError } from '@afml/core';
import { dot, type Vectors } from '@afml/core/linalg';
import type { Bounds } from '../bounds/bounds.js';
import { FreeSet } from './free-set.js';

/** A solution of min ½wᵀΣw − λ·μᵀw at which an asset reaches or leaves a bound. */
export interface Corner {
  readonly lambda: number;
  readonly weights: Float64Array;
}

/** Relative size of rounding error; anything smaller is a tie. */
const ROUNDING = 1e-12;
/** Relative breach of the optimality conditions past which a corner is refused. */
const BREACH = 1e-6;

const LOWER = 1;
const UPPER = -1;
const FREE = 0;

interface Walk extends Bounds {
  readonly covariance: Vectors;
  readonly deviation: Float64Array;
  /** LOWER, UPPER or FREE: the sign that each asset's marginal cost must have. */
  readonly side: Int8Array;
  /** Never empty: at a vertex one asset counts as free although it sits on a bound. */
  readonly free: FreeSet;
}

/** Weights and marginal costs while the free set stays the same. Each is `base + λ·slope`. */
interface Segment {
  readonly base: Float64Array;
  readonly slope: Float64Array;
  readonly costBase: Float64Array;
  readonly costSlope: Float64Array;
  /** The size of the terms that each `costBase` was summed from. */
  readonly costScale: Float64Array;
}

interface Change {
  readonly lambda: number;
  readonly asset: number;
  readonly side: number;
}

/**
 * Markowitz's critical line: every corner of the efficient frontier, from the highest return down to the minimum
 * variance at λ = 0. The covariance must be positive semidefinite and the bounds feasible.
 */
export function criticalLine(covariance: Vectors, means: Float64Array, bounds: Bounds): Corner[] {
  const ranking = [...means.keys()].sort((a, b) => means[b] - means[a]);
  const mean = mergeNearTies(means, ranking);
  const walk = highestReturn(covariance, ranking, bounds);

  // If the last asset filled ties with others, many portfolios have the highest return, and the frontier starts at the
  // least risky. Walking down a made-up strict ranking of the tied assets alone finds it.
  const marginal = mean[walk.free.assets[0]];
  const movable = ranking.filter((asset) => bounds.lower[asset] < bounds.upper[asset]);
  const strict = new Float64Array(mean.length);
  ranking.forEach((asset, rank) => (strict[asset] = -rank));
  const tied = movable.filter((asset) => mean[asset] === marginal);
  if (tied.length > 1) descend(walk, strict, tied);

  return descend(walk, mean, movable);
}

function mergeNearTies(means: Float64Array, ranking: readonly number[]): Float64Array {
  const merged = means.slice();
  const gap = ROUNDING * means.reduce((largest, mean) => Math.max(largest, Math.abs(mean)), 0);
  for (let k = 1; k < ranking.length; k++) {
    if (merged[ranking[k - 1]] - merged[ranking[k]] <= gap) merged[ranking[k]] = merged[ranking[k - 1]];
  }
  return merged;
}

/** Fills assets to their upper bounds, best first, until the budget runs out. */
function highestReturn(covariance: Vectors, ranking: readonly number[], { lower, upper }: Bounds): Walk {
  const side = new Int8Array(ranking.length).fill(LOWER);
  let budget = lower.reduce((rest, weight) => rest - weight, 1);
  let last = ranking[0];
  for (const asset of ranking) {
    if (lower[asset] === upper[asset]) continue;
    last = asset;
    side[asset] = UPPER;
    budget -= upper[asset] - lower[asset];
    if (budget <= 0) break;
  }
  side[last] = FREE;
  const free = new FreeSet(covariance);
  free.add(last);
  const deviation = Float64Array.from(covariance, (row, i) => Math.sqrt(Math.max(row[i], 0)));
  return { covariance, deviation, lower, upper, side, free };
}

/** Lowers λ from infinity to 0, changing one asset at a time. Only `movable` assets may leave a bound. */
function descend(walk: Walk, mean: Float64Array, movable: readonly number[]): Corner[] {
  const corners: Corner[] = [];
  const candidates = movable.toSorted((a, b) => a - b);
  let lambda = Infinity;
  for (let steps = 100 * (mean.length + 10); steps > 0; steps--) {
    const segment = currentSegment(walk, mean);
    const change = nextChange(walk, segment, candidates, lambda);
    lambda = change?.lambda ?? 0;

    const weights = checkedWeights(walk, segment, candidates, lambda);
    const previous = corners.at(-1)?.weights;
    if (previous?.every((weight, i) => Math.abs(weight - weights[i]) <= 100 * ROUNDING)) corners.pop();
    corners.push({ lambda, weights });

    if (!change) return corners;
    if (change.side !== FREE) walk.free.remove(change.asset);
    walk.side[change.asset] = change.side;
  }
  throw illConditioned();
}

function currentSegment({ covariance, deviation, lower, upper, side, free }: Walk, mean: Float64Array): Segment {
  const base = lower.map((low, i) => (side[i] === FREE ? 0 : side[i] === LOWER ? low : upper[i]));
  const slope = new Float64Array(base.length);
  // Measuring from one free asset cancels the budget's multiplier, and makes equal means cancel exactly.
  const [pivot] = free.assets;
  const freeBase = free.solve(
    free.assets.map((asset) => -dot(covariance[asset], base)),
    base.reduce((rest, weight) => rest - weight, 1),
  );
  const freeSlope = free.solve(
    free.assets.map((asset) => mean[asset] - mean[pivot]),
    0,
  );
  free.assets.forEach((asset, k) => {
    base[asset] = freeBase[k];
    slope[asset] = freeSlope[k];
  });

  const riskBase = new Float64Array(base.length);
  const riskSlope = new Float64Array(base.length);
  let grossRisk = 0;
  for (let i = 0; i < base.length; i++) {
    if (base[i] === 0 && slope[i] === 0) continue;
    const row = covariance[i];
    for (let j = 0; j < base.length; j++) {
      riskBase[j] += base[i] * row[j];
      riskSlope[j] += slope[i] * row[j];
    }
    grossRisk += Math.abs(base[i]) * deviation[i];
  }
  return {
    base,
    slope,
    costBase: riskBase.map((risk) => risk - riskBase[pivot]),
    costSlope: riskSlope.map((risk, i) => risk - riskSlope[pivot] - (mean[i] - mean[pivot])),
    costScale: deviation.map((own) => (own + deviation[pivot]) * grossRisk),
  };
}

/**
 * The first condition to fail as λ falls; an entering asset is added to the free set. Of simultaneous failures the
 * lowest asset goes first (Murty's rule), which cannot cycle.
 */
function nextChange(walk: Walk, segment: Segment, candidates: readonly number[], current: number): Change | undefined {
  const { lower, upper, side, free } = walk;
  const { base, slope, costBase, costSlope, costScale } = segment;
  const changes: Change[] = [];
  // Each condition reads slack + λ·rate ≥ 0 and holds now, so it fails on the way down only if it fails at 0.
  const consider = (asset: number, newSide: number, slack: number, rate: number, scale: number): void => {
    if (slack >= -ROUNDING * scale) return;
    const lambda = rate > 0 ? Math.min(-slack / rate, current) : current;
    if (lambda < Infinity) changes.push({ asset, side: newSide, lambda });
  };
  for (const i of candidates) {
    if (side[i] !== FREE) consider(i, FREE, side[i] * costBase[i], side[i] * costSlope[i], costScale[i]);
    else if (free.assets.length > 1) {
      consider(i, LOWER, base[i] - lower[i], slope[i], 1);
      consider(i, UPPER, upper[i] - base[i], -slope[i], 1);
    }
  }

  while (changes.length > 0) {
    const first = changes.reduce((highest, change) => Math.max(highest, change.lambda), 0);
    const [change] = changes.splice(
      changes.findIndex(({ lambda }) => lambda >= first * (1 - ROUNDING)),
      1,
    );
    if (change.side !== FREE || free.add(change.asset)) return { ...change, lambda: first };
  }
  return undefined;
}

/** The weights at λ, once they pass the budget, the bounds and the optimality conditions. */
function checkedWeights(walk: Walk, segment: Segment, candidates: readonly number[], lambda: number): Float64Array {
  const { lower, upper, side } = walk;
  const { base, slope, costBase, costSlope, costScale } = segment;
  const exact = base.map((weight, i) => weight + lambda * slope[i]);
  const weights = exact.map((weight, i) => {
    if (weight < lower[i] + ROUNDING) return lower[i];
    return weight > upper[i] - ROUNDING ? upper[i] : weight;
  });
  const optimal = candidates.every((i) => {
    const cost = costBase[i] + lambda * costSlope[i];
    return (side[i] === FREE ? -Math.abs(cost) : side[i] * cost) >= -BREACH * costScale[i];
  });
  const feasible = weights.every((weight, i) => Math.abs(weight - exact[i]) <= BREACH);
  if (optimal && feasible && Math.abs(weights.reduce((rest, weight) => rest - weight, 1)) <= BREACH) return weights;
  throw illConditioned();
}

function illConditioned(): AfmlError {
  return new AfmlError('bad-input', 'The covariance is too ill-conditioned to trace the frontier accurately.', {
    remedy: "Drop assets that nearly duplicate others, use covariance: 'ledoit-wolf', or use hierarchical risk parity.",
  });
}
