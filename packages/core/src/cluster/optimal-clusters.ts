import { AfmlError } from '../errors/error.js';
import type { Vectors } from '../linalg/matrix.js';
import { correlationDistance } from './distance.js';
import { linkage } from './linkage.js';
import { silhouetteByCount } from './silhouette.js';
import { clusterMembers, cutTree, type ClusterTree } from './tree.js';

export interface Clusters {
  readonly count: number;
  /** Each item's cluster, numbered by first item. */
  readonly labels: Int32Array;
  readonly members: Int32Array[];
}

export interface OptimalClustersOptions {
  /** The most clusters to return. Default: no limit. */
  readonly maxClusters?: number;
}

const [[COPY_DISTANCE, INDEPENDENT_DISTANCE]] = correlationDistance([[0.9, 0]]);
/** Chance groupings of unrelated items reach silhouettes of a few hundredths; a cluster has to beat that clearly. */
const LONE_SILHOUETTE = 0.1;

/**
 * Groups items by correlation and chooses the number of groups: the cut of the average-linkage tree with the best mean
 * silhouette. It stands in for López de Prado's ONC, whose k-means restarts are random and cannot answer 1 or n.
 *
 * Groups that correlate at 0.9 or more are never split, so near copies make one cluster. An item alone scores 0.1, not
 * 0, so unrelated items stay apart. Anticorrelated clusters count as merely unrelated.
 */
export function optimalClusters(correlation: Vectors, { maxClusters }: OptimalClustersOptions = {}): Clusters {
  if (maxClusters !== undefined && !(Number.isInteger(maxClusters) && maxClusters >= 1)) {
    throw new AfmlError('bad-option', `maxClusters is ${maxClusters}.`, {
      remedy: 'Use a whole number of 1 or more.',
      option: 'maxClusters',
    });
  }
  const distance = correlationDistance(correlation);
  distance.forEach((row, i) => (row[i] = 0));
  const tree = linkage(distance, 'average');
  const distinct = 1 + tree.height.filter((height) => height > COPY_DISTANCE).length;
  const count = bestCut(distance, tree, Math.min(distinct, maxClusters ?? distinct));
  const labels = cutTree(tree, count);
  return { count, labels, members: clusterMembers(labels) };
}

function bestCut(distance: Vectors, tree: ClusterTree, most: number): number {
  const scores = silhouetteByCount(distance, tree, { alone: LONE_SILHOUETTE, farthest: INDEPENDENT_DISTANCE });
  let best = most;
  for (let count = most - 1; count >= 2; count--) if (scores[count] > scores[best]) best = count;
  return best;
}
