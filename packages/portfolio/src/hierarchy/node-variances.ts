import { takeRows } from '@afml/core';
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

/** For each merge, Σ uᵢ·uⱼ·Σᵢⱼ over i on its left and j on its right. Each pair of assets is visited once. */
function crossSums(covariance: Vectors, tree: ClusterTree, precisions: Float64Array): Float64Array {
  const assets = covariance.length;
  const order = leafOrder(tree);
  const ordered = takeRows(precisions, order);
  const runs = nodeRuns(tree);
  // The merge at each boundary between neighbours in the order.
  const mergeAt = new Int32Array(assets);
  tree.right.forEach((right, merge) => (mergeAt[runs[right].from] = merge));

  const sums = new Float64Array(assets - 1);
  const row = new Float64Array(assets);
  for (let position = 0; position < assets; position++) {
    // Copying streams the row into the cache; reading it out of order where it lies would miss every time.
    row.set(covariance[order[position]]);
    // What follows an asset in the order is the right branches of its ancestors, one after another.
    for (let next = position + 1; next < assets;) {
      const merge = mergeAt[next];
      const { to } = runs[assets + merge];
      let total = 0;
      for (; next < to; next++) total += row[order[next]] * ordered[next];
      sums[merge] += total * ordered[position];
    }
  }
  return sums;
}

/** The variance of each node's inverse-variance portfolio, built up from its children's in O(n²) for any tree. */
export function nodeVariances(covariance: Vectors, tree: ClusterTree): Float64Array {
  const precisions = Float64Array.from(covariance, (row, i) => 1 / row[i]);
  const sums = Array.from(precisions, (precision): RunSums => ({ precision, quadratic: precision }));
  crossSums(covariance, tree, precisions).forEach((between, merge) => {
    const [left, right] = [sums[tree.left[merge]], sums[tree.right[merge]]];
    sums.push({
      precision: left.precision + right.precision,
      quadratic: left.quadratic + right.quadratic + 2 * between,
    });
  });
  return Float64Array.from(sums, runVariance);
}
