import { sum } from '@afml/core/stats';
import type { Tree } from './tree.js';

/** Each feature's share of the gain of these trees together; zeros if none of them splits. */
export function gainShares(trees: readonly Tree[]): Float64Array {
  const gains = trees[0].gain.map((_, feature) => trees.reduce((total, tree) => total + tree.gain[feature], 0));
  const total = sum(gains);
  return total > 0 ? gains.map((gain) => gain / total) : gains;
}
