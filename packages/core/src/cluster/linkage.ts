import { AfmlError } from '../errors/error.js';
import { checkFinite, copyMatrix, type Vectors } from '../linalg/matrix.js';
import type { ClusterTree } from './tree.js';

export const linkageMethods = ['single', 'complete', 'average', 'ward'] as const;
export type LinkageMethod = (typeof linkageMethods)[number];

/** Two clusters, each named by any one of its items, and their distance. */
interface Merge {
  readonly a: number;
  readonly b: number;
  readonly height: number;
}

/** Lance–Williams: the distance from the union of clusters a and b to a third, c. */
type Update = (ac: number, bc: number, ab: number, sizeA: number, sizeB: number, sizeC: number) => number;

const updates: Record<Exclude<LinkageMethod, 'single'>, Update> = {
  complete: (ac, bc) => Math.max(ac, bc),
  average: (ac, bc, _ab, sizeA, sizeB) => (sizeA * ac + sizeB * bc) / (sizeA + sizeB),
  ward: (ac, bc, ab, sizeA, sizeB, sizeC) =>
    Math.sqrt(((sizeA + sizeC) * ac * ac + (sizeB + sizeC) * bc * bc - sizeC * ab * ab) / (sizeA + sizeB + sizeC)),
};

/** Agglomerative clustering of a full symmetric distance matrix in O(n²), with SciPy's heights and numbering. */
export function linkage(distance: Vectors, method: LinkageMethod = 'single'): ClusterTree {
  if (!linkageMethods.includes(method)) {
    throw new AfmlError('bad-option', `Unknown linkage "${method}".`, { remedy: `Use ${linkageMethods.join(', ')}.` });
  }
  if (distance.length === 0) {
    throw new AfmlError('not-enough-data', 'There is nothing to cluster.', { remedy: 'Pass at least one item.' });
  }
  checkFinite(distance, distance.length, 'Distance matrix');
  return numberMerges(method === 'single' ? spanningTree(distance) : neighbourChain(distance, updates[method]));
}

/** Single linkage merges along the edges of the minimum spanning tree, grown here by Prim's rule. */
function spanningTree(distance: Vectors): Merge[] {
  const outside = Int32Array.from({ length: distance.length - 1 }, (_, i) => i + 1);
  const reach = new Float64Array(distance.length).fill(Infinity);
  const merges: Merge[] = [];
  let latest = 0;
  for (let count = outside.length; count > 0; count--) {
    const row = distance[latest];
    let nearest = 0;
    let height = Infinity;
    for (let k = 0; k < count; k++) {
      const item = outside[k];
      if (row[item] < reach[item]) reach[item] = row[item];
      if (reach[item] < height) {
        height = reach[item];
        nearest = k;
      }
    }
    // By this height the latest item is already joined to the edge's true end, so it can stand for it.
    merges.push({ a: latest, b: outside[nearest], height });
    latest = outside[nearest];
    outside.copyWithin(nearest, nearest + 1, count);
  }
  return merges;
}

/** Follows nearest neighbours until two point at each other; for these linkages such a pair merges sooner or later. */
function neighbourChain(original: Vectors, update: Update): Merge[] {
  const distance = copyMatrix(original);
  const active = distance.map((_, item) => item);
  const size = new Int32Array(distance.length).fill(1);
  const chain: number[] = [];
  const merges: Merge[] = [];
  // Mirroring one triangle guarantees that the chain ends, even if rounding left the input slightly asymmetric.
  distance.forEach((row, i) => {
    for (let j = 0; j < i; j++) row[j] = distance[j][i];
    row[i] = Infinity;
  });

  while (active.length > 1) {
    if (chain.length === 0) chain.push(active[0]);
    const tip = chain[chain.length - 1];
    const previous = chain.length > 1 ? chain[chain.length - 2] : tip;
    const row = distance[tip];
    let nearest = previous;
    for (const item of active) if (row[item] < row[nearest]) nearest = item;
    if (nearest !== previous) {
      chain.push(nearest);
      continue;
    }

    chain.length -= 2;
    const [a, b] = [Math.min(tip, nearest), Math.max(tip, nearest)];
    const height = row[nearest];
    merges.push({ a, b, height });
    active.splice(active.indexOf(a), 1);
    for (const c of active) {
      if (c === b) continue;
      distance[b][c] = distance[c][b] = update(distance[a][c], distance[b][c], height, size[a], size[b], size[c]);
    }
    size[b] += size[a];
  }
  return merges;
}

function numberMerges(merges: Merge[]): ClusterTree {
  const items = merges.length + 1;
  const parent = Int32Array.from({ length: 2 * items - 1 }, (_, node) => node);
  const sizes = new Int32Array(parent.length).fill(1);
  const rootOf = (item: number): number => {
    let node = item;
    while (parent[node] !== node) {
      parent[node] = parent[parent[node]];
      node = parent[node];
    }
    return node;
  };

  const left = new Int32Array(merges.length);
  const right = new Int32Array(merges.length);
  merges.sort((x, y) => x.height - y.height);
  merges.forEach((merge, k) => {
    const [a, b] = [rootOf(merge.a), rootOf(merge.b)];
    left[k] = Math.min(a, b);
    right[k] = Math.max(a, b);
    parent[a] = parent[b] = items + k;
    sizes[items + k] = sizes[a] + sizes[b];
  });
  return { left, right, height: Float64Array.from(merges, (merge) => merge.height), size: sizes.slice(items) };
}
