import { type BinnedFeatures, MISSING_BIN } from './binning.js';
import type { Split } from './tree.js';

/** Writes the rows of positive weight to the front of `rows`, and returns how many there are. */
export function selectRows(weight: Float64Array, rows: Int32Array): number {
  let size = 0;
  for (let row = 0; row < weight.length; row++) {
    rows[size] = row;
    size += +(weight[row] > 0);
  }
  return size;
}

/**
 * Reorders `rows[from..to)` so that the split's left side comes first, and returns where the right side begins.
 * Both sides keep their order, which keeps later reads moving forward through memory.
 */
export function partition(
  { codes, features }: BinnedFeatures,
  split: Split,
  rows: Int32Array,
  from: number,
  to: number,
  scratch: Int32Array,
): number {
  // Adding one wraps the missing bin round to the low end.
  const rotation = split.missingLeft === true ? 1 : 0;
  const lastLeft = split.bin + rotation;
  const feature = split.feature;
  let left = from;
  let right = 0;
  for (let i = from; i < to; i++) {
    const row = rows[i];
    const goesRight = +(((codes[row * features + feature] + rotation) & MISSING_BIN) > lastLeft);
    rows[left] = row;
    scratch[right] = row;
    left += 1 - goesRight;
    right += goesRight;
  }
  for (let i = 0; i < right; i++) rows[left + i] = scratch[i];
  return left;
}
