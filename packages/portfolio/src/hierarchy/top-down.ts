import { type ClusterTree, leafOrder } from '@afml/core/cluster';
import type { Vectors } from '@afml/core/linalg';
import { type Bounds, clamp } from '../bounds/bounds.js';
import { scaleWithin } from '../bounds/scale-within.js';

export interface Descent {
  readonly tree: ClusterTree;
  /** By node number, for every node that is reached. */
  readonly risk: Float64Array;
  /** How many groups the descent ends in: as many as assets, to go all the way down. */
  readonly groups: number;
}

/**
 * Hands a budget of 1 down the tree, each pair of branches sharing in inverse proportion to their risk, and each final
 * group by inverse variance. A share is clipped to what the bounds beneath it allow, so they hold exactly.
 */
export function weighTopDown(covariance: Vectors, { tree, risk, groups }: Descent, bounds: Bounds): Float64Array {
  const assets = covariance.length;
  const [least, most] = [bounds.lower, bounds.upper].map((limits) => {
    const totals = [...limits];
    tree.left.forEach((left, merge) => totals.push(totals[left] + totals[tree.right[merge]]));
    return totals;
  });

  const budgets = new Map([[2 * assets - 2, 1]]);
  for (let merge = assets - 2; merge >= assets - groups; merge--) {
    const [left, right] = [tree.left[merge], tree.right[merge]];
    const budget = budgets.get(assets + merge) ?? 0;
    const total = risk[left] + risk[right];
    const share = (own: number, other: number): number => {
      const wanted = budget * (total > 0 ? risk[other] / total : 0.5);
      return clamp(clamp(wanted, budget - most[other], budget - least[other]), least[own], most[own]);
    };
    budgets.delete(assets + merge);
    budgets.set(left, share(left, right)).set(right, share(right, left));
  }

  const weights = new Float64Array(assets);
  for (const [node, budget] of budgets) {
    const members = leafOrder(tree, node);
    const pick = (value: (asset: number) => number): Float64Array => Float64Array.from(members, value);
    const limits = { lower: pick((i) => bounds.lower[i]), upper: pick((i) => bounds.upper[i]) };
    const scores = pick((i) => 1 / covariance[i][i]);
    scaleWithin(scores, limits, budget).forEach((weight, k) => (weights[members[k]] = weight));
  }
  return weights;
}
