import { distinctSorted, type Frame, lowerBound } from '@afml/core';
import { MISSING } from '../library/booster.js';
import type { Tree } from '../trees/tree.js';

/**
 * Features as ranks from 1, which is all that a tree needs of them. No rank collides with the library's mark for a
 * missing value, and values that float32 would merge or overflow stay apart.
 */
interface RankedFeatures {
  /** One row after another. */
  ranks: Float32Array;
  /** The frame's columns that are not wholly missing, each with its distinct values. */
  kept: { feature: number; levels: Float64Array }[];
}

export function rankFeatures({ columns, rows }: Frame): RankedFeatures {
  const kept = columns
    .map((column, feature) => ({ feature, levels: distinctSorted(column.filter((x) => !Number.isNaN(x))) }))
    .filter(({ levels }) => levels.length > 0);
  const ranks = new Float32Array(rows * kept.length);
  kept.forEach(({ feature, levels }, position) => {
    const column = columns[feature];
    for (let row = 0; row < rows; row++) {
      ranks[row * kept.length + position] = Number.isNaN(column[row]) ? MISSING : lowerBound(levels, column[row]) + 1;
    }
  });
  return { ranks, kept };
}

function thresholdBelow(levels: Float64Array, rank: number): number {
  const above = Math.ceil(rank) - 1;
  if (above <= 0) return -Infinity;
  if (above >= levels.length) return Infinity;
  const middle = levels[above - 1] / 2 + levels[above] / 2;
  // There is no number between neighbouring floats.
  return middle > levels[above - 1] ? middle : levels[above];
}

/** Turns a tree on ranks, in place, into the same tree on the frame's own columns and values. */
export function unrank({ left, feature, value }: Tree, { kept }: RankedFeatures): void {
  for (let node = 0; node < left.length; node++) {
    if (left[node] < 0) continue;
    const column = kept[feature[node]];
    feature[node] = column.feature;
    value[node] = thresholdBelow(column.levels, value[node]);
  }
}
