import { type ClusterTree, leafOrder } from '@afml/core/cluster';
import type { Vectors } from '@afml/core/linalg';
import { notSemidefinite } from '../covariance/allocator-input.js';

/** The assets at positions `from` … `to` − 1 of the quasi-diagonal order. */
interface Run {
  readonly from: number;
  readonly to: number;
}

/** The run under each node of a tree, by node number. */
function nodeRuns(tree: ClusterTree): Run[] {
  const assets = tree.left.length + 1;
  const runs = new Array<Run>(2 * assets - 1);
  runs[2 * assets - 2] = { from: 0, to: assets };
  for (let merge = assets - 2; merge >= 0; merge--) {
    const { from, to } = runs[assets + merge];
    const left = tree.left[merge];
    const middle = from + (left < assets ? 1 : tree.size[left - assets]);
    runs[left] = { from, to: middle };
    runs[tree.right[merge]] = { from: middle, to };
  }
  return runs;
}

/** Sums over a run, with uᵢ = 1 / Σᵢᵢ, from which its inverse-variance portfolio's variance follows. */
interface RunSums {
  /** Σ uᵢ */
  readonly precision: number;
  /** Σ uᵢ·uⱼ·Σᵢⱼ */
  readonly quadratic: number;
}

/** The variance of a run's inverse-variance portfolio. */
function runVariance({ precision, quadratic }: RunSums): number {
  // For uncorrelated assets the two sums are equal, which gives rounding error its scale.
  if (quadratic < -1e-4 * precision) throw notSemidefinite();
  return Math.max(quadratic, 0) / precision / precision;
}

/**
 * The variance of each node's inverse-variance portfolio, from its children's sums and the block between them. Each pair
 * of assets is visited once, so even a tree that is one long chain costs O(n²).
 */
export function nodeVariances(covariance: Vectors, tree: ClusterTree): Float64Array {
  const order = leafOrder(tree);
  const runs = nodeRuns(tree);
  const precisions = Float64Array.from(covariance, (row, i) => 1 / row[i]);
  const sums = Array.from(precisions, (precision): RunSums => ({ precision, quadratic: precision }));
  tree.left.forEach((left, merge) => {
    const right = tree.right[merge];
    const [small, large] = [runs[left], runs[right]].sort((a, b) => a.to - a.from - (b.to - b.from));
    let between = 0;
    for (let a = small.from; a < small.to; a++) {
      const row = covariance[order[a]];
      let total = 0;
      for (let b = large.from; b < large.to; b++) total += row[order[b]] * precisions[order[b]];
      between += total * precisions[order[a]];
    }
    sums.push({
      precision: sums[left].precision + sums[right].precision,
      quadratic: sums[left].quadratic + sums[right].quadratic + 2 * between,
    });
  });
  return Float64Array.from(sums, runVariance);
}
