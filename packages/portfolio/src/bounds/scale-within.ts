import { sum } from '@afml/core/stats';
import { type Bounds, clamp } from './bounds.js';

/** Stands in for a score of zero, so that such an asset can take up what the others' caps leave over. */
const LEAST_SHARE = 1e-15;

/** Weights that sum to `budget` within feasible bounds. Those off their bounds stay in proportion to `scores`. */
export function scaleWithin(scores: Float64Array, { lower, upper }: Bounds, budget = 1): Float64Array {
  const total = sum(scores);
  const plain = scores.map((score) => (score / total) * budget);
  if (plain.every((weight, i) => weight >= lower[i] && weight <= upper[i])) return plain;

  const shares = scores.map((score) => score / total || LEAST_SHARE);
  const at = (scale: number): Float64Array => shares.map((share, i) => clamp(share * scale, lower[i], upper[i]));
  // The total rises with the scale, linearly between the scales at which some asset meets a bound.
  const knots = Float64Array.from([...lower, ...upper], (bound, k) => bound / shares[k % shares.length]).sort();
  let [low, high] = [0, knots.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sum(at(knots[middle])) < budget) low = middle;
    else high = middle;
  }
  const [from, to] = [at(knots[low]), at(knots[high])];
  const step = clamp((budget - sum(from)) / (sum(to) - sum(from)) || 0, 0, 1);
  return from.map((weight, i) => clamp(weight + step * (to[i] - weight), lower[i], upper[i]));
}
