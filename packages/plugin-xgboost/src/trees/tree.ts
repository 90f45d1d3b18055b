import type { Frame } from '@afml/core';

/** One entry for each node. The root comes first. */
export interface Tree {
  /** Negative at a leaf. */
  left: Int32Array;
  right: Int32Array;
  feature: Int32Array;
  missingGoesLeft: Uint8Array;
  /** A leaf's step, or the threshold below which a row goes left. */
  value: Float64Array;
  /** The loss that a split saved; 0 at a leaf. */
  gain: Float32Array;
}

/** For each row, the sum of the leaves that it reaches. */
export function sumLeaves(trees: readonly Tree[], { columns, rows }: Frame): Float64Array {
  const sums = new Float64Array(rows);
  for (const { left, right, feature, missingGoesLeft, value } of trees) {
    for (let row = 0; row < rows; row++) {
      let node = 0;
      while (left[node] >= 0) {
        const x = columns[feature[node]][row];
        node = x < value[node] || (missingGoesLeft[node] === 1 && Number.isNaN(x)) ? left[node] : right[node];
      }
      sums[row] += value[node];
    }
  }
  return sums;
}

/** Each feature's share of the total gain; all zero when no tree splits. */
export function gainShares(trees: readonly Tree[], features: number): Float64Array {
  const gains = new Float64Array(features);
  for (const { feature, gain } of trees) gain.forEach((saved, node) => (gains[feature[node]] += saved));
  const total = gains.reduce((sum, gain) => sum + gain, 0) || 1;
  return gains.map((gain) => gain / total);
}
