import { copyMatrix, type Vectors } from '../linalg/matrix.js';
import type { ClusterTree } from './tree.js';

export interface SilhouetteRules {
  /** The score of an item that is alone in its cluster. The textbook's is 0. */
  readonly alone: number;
  /** Other clusters count as no further away than this. The textbook's is Infinity. */
  readonly farthest: number;
}

/**
 * The mean silhouette of every cut of a tree, indexed by the number of clusters (NaN at 0 and 1). One sweep up the tree
 * keeps each item's summed distance to each cluster, and seeks its neighbour again only when that neighbour merges.
 */
export function silhouetteByCount(distance: Vectors, tree: ClusterTree, rules: SilhouetteRules): Float64Array {
  const items = distance.length;
  // A cluster lives in the slot of one of its items; an empty slot has size 0.
  const sums = copyMatrix(distance);
  const size = new Int32Array(items).fill(1);
  const slotOfNode = Int32Array.from({ length: 2 * items - 1 }, (_, node) => node);
  const own = slotOfNode.slice(0, items);

  const neighbourOf = (item: number): number => {
    const row = sums[item];
    let nearest = 0;
    let least = Infinity;
    for (let slot = 0; slot < items; slot++) {
      if (size[slot] === 0 || slot === own[item] || row[slot] >= least * size[slot]) continue;
      least = row[slot] / size[slot];
      nearest = slot;
    }
    return nearest;
  };
  const neighbour = new Int32Array(items).fill(-1);

  const scores = new Float64Array(items + 1).fill(NaN);
  if (items > 1) scores[items] = rules.alone;
  for (let merge = 0; merge < items - 2; merge++) {
    const kept = slotOfNode[tree.left[merge]];
    const emptied = slotOfNode[tree.right[merge]];
    slotOfNode[items + merge] = kept;
    size[kept] += size[emptied];
    size[emptied] = 0;

    let total = 0;
    for (let item = 0; item < items; item++) {
      const row = sums[item];
      row[kept] += row[emptied];
      if (own[item] === emptied) own[item] = kept;
      if (size[own[item]] === 1) {
        total += rules.alone;
        continue;
      }
      if (neighbour[item] < 0 || neighbour[item] === kept || neighbour[item] === emptied) {
        neighbour[item] = neighbourOf(item);
      }
      const inside = row[own[item]] / (size[own[item]] - 1);
      const outside = Math.min(row[neighbour[item]] / size[neighbour[item]], rules.farthest);
      if (inside !== outside) total += (outside - inside) / Math.max(inside, outside);
    }
    scores[items - merge - 1] = total / items;
  }
  return scores;
}
