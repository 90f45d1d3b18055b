import { AfmlError } from '../errors/error.js';

/**
 * The n − 1 merges of n items, lowest first: the four columns of SciPy's linkage matrix. Items are nodes 0 … n − 1,
 * merge k makes node n + k, and `left` is the child with the smaller number.
 */
export interface ClusterTree {
  readonly left: Int32Array;
  readonly right: Int32Array;
  readonly height: Float64Array;
  readonly size: Int32Array;
}

/** The items under a node (by default the root), left to right: the quasi-diagonal order of §16.4.2. */
export function leafOrder(tree: ClusterTree, node: number = 2 * tree.left.length): Int32Array {
  const items = tree.left.length + 1;
  const order: number[] = [];
  const pending = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next < items) order.push(next);
    else pending.push(tree.right[next - items], tree.left[next - items]);
  }
  return Int32Array.from(order);
}

/** Each item's cluster once the highest merges are undone to leave `count`. Clusters are numbered by their first item. */
export function cutTree(tree: ClusterTree, count: number): Int32Array {
  const items = tree.left.length + 1;
  if (!Number.isInteger(count) || count < 1 || count > items) {
    throw new AfmlError('bad-option', `Cannot cut ${items} items into ${count} clusters.`, {
      remedy: `Ask for a whole number from 1 to ${items}.`,
      value: count,
    });
  }
  const top = Int32Array.from({ length: 2 * items - 1 }, (_, node) => node);
  for (let merge = items - count - 1; merge >= 0; merge--) {
    top[tree.left[merge]] = top[tree.right[merge]] = top[items + merge];
  }
  const numbers = new Map<number, number>();
  return top.slice(0, items).map((node) => {
    const number = numbers.get(node) ?? numbers.size;
    numbers.set(node, number);
    return number;
  });
}

/** The items of each cluster, from labels 0, 1, … */
export function clusterMembers(labels: ArrayLike<number>): Int32Array[] {
  const members: number[][] = [];
  for (let item = 0; item < labels.length; item++) (members[labels[item]] ??= []).push(item);
  return Array.from(members, (items: number[] | undefined) => Int32Array.from(items ?? []));
}
