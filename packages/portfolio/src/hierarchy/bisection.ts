import { AfmlError, checkedCovariance, type Numbers } from '@afml/core';
import type { ClusterTree } from '@afml/core/cluster';
import type { Vectors } from '@afml/core/linalg';
import { type Bounds, longOnly } from '../bounds/bounds.js';
import { nodeVariances } from './node-variances.js';
import { weighTopDown } from './top-down.js';

/** The balanced tree that cuts an order at ⌊n / 2⌋ again and again. Its heights are its sizes. */
export function halvingTree(order: Numbers): ClusterTree {
  const merges = order.length - 1;
  const [left, right, size] = [0, 1, 2].map(() => new Int32Array(merges));
  let next = 0;
  const nodeOf = (from: number, to: number): number => {
    if (to - from === 1) return order[from];
    const middle = from + Math.floor((to - from) / 2);
    const children = [nodeOf(from, middle), nodeOf(middle, to)];
    [left[next], right[next]] = children;
    size[next] = to - from;
    return order.length + next++;
  };
  nodeOf(0, order.length);
  return { left, right, size, height: Float64Array.from(size) };
}

/** Splits the budget at every node of a tree, in inverse proportion to each side's inverse-variance portfolio's variance. */
export function splitAlong(covariance: Vectors, tree: ClusterTree, bounds: Bounds): Float64Array {
  return weighTopDown(covariance, { tree, risk: nodeVariances(covariance, tree), groups: covariance.length }, bounds);
}

/** HRP's third stage (§16.4.3): weights, in the covariance's order, from halving the quasi-diagonal `order`. */
export function recursiveBisection(covariance: Vectors, order: Numbers): Float64Array {
  const sorted = Float64Array.from(order).sort();
  if (order.length === 0 || order.length !== covariance.length || sorted.some((asset, rank) => asset !== rank)) {
    throw new AfmlError('bad-input', `The order must hold each of the ${covariance.length} assets' positions once`, {
      remedy: 'Pass quasiDiagonalOrder(assetTree(covariance))',
    });
  }
  return splitAlong(checkedCovariance(covariance), halvingTree(order), longOnly(order.length));
}
