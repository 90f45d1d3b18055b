import { AfmlError, type Assets, defineAllocator, type TensorProgram } from '@afml/core';
import { type ClusterTree, cutTree, leafOrder, silhouetteByCount } from '@afml/core/cluster';
import type { Vectors } from '@afml/core/linalg';
import { z } from 'zod';
import { boundOptions, resolveBounds } from '../bounds/bounds.js';
import { covarianceOf, estimateByOption } from '../covariance/allocator-input.js';
import { covarianceOption } from '../covariance/estimate.js';
import type { Hierarchy } from './hrp.js';
import { nodeVariances } from './node-variances.js';
import { weighTopDown } from './top-down.js';
import { growTree, treeOptions } from './tree.js';

const MOST_AUTOMATIC_CLUSTERS = 10;

export const clusterCountOption = z
  .int()
  .min(1)
  .optional()
  .describe('Number of clusters. Default: chosen by silhouette.');

export function checkClusterCount(count: number, assets: number): number {
  if (count <= assets) return count;
  throw new AfmlError('not-enough-data', `${assets} assets cannot make ${count} clusters`, {
    option: 'nClusters',
    remedy: 'Ask for fewer, or leave the option out',
  });
}

function bestCount(distance: Vectors, tree: ClusterTree): number {
  const scores = silhouetteByCount(distance, tree, { alone: 0, farthest: Infinity });
  const most = Math.min(MOST_AUTOMATIC_CLUSTERS, distance.length - 1);
  let best = Math.min(2, distance.length);
  for (let count = 3; count <= most; count++) if (scores[count] > scores[best]) best = count;
  return best;
}

/**
 * Raffinot's hierarchical equal risk contribution: cut the tree into clusters, split the budget along its branches by
 * the summed variance of the clusters on each side, and weigh each cluster by inverse variance. The number of clusters
 * is chosen by silhouette, where the paper uses the randomised gap statistic.
 */
export const HierarchicalEqualRiskContribution = defineAllocator({
  id: 'hierarchical-equal-risk-contribution',
  version: 1,
  description: 'Splits the budget between clusters along the tree, and within them by inverse variance.',
  module: import.meta.url,
  schema: z.strictObject({
    ...treeOptions({ distance: 'direct', linkage: 'ward' }),
    nClusters: clusterCountOption,
    covariance: covarianceOption,
    ...boundOptions(),
  }),
  covariance: estimateByOption,
  *allocate(assets: Assets, options): TensorProgram<Hierarchy & { weights: Float64Array; clusters: Int32Array }> {
    const covariance = covarianceOf(assets, options);
    const bounds = resolveBounds(assets, options);
    const count = covariance.length;
    const { tree, distance } = yield* growTree(covariance, options);
    const groups = checkClusterCount(options.nClusters ?? bestCount(distance, tree), count);

    const risk = nodeVariances(covariance, tree);
    for (let merge = count - groups; merge < count - 1; merge++) {
      risk[count + merge] = risk[tree.left[merge]] + risk[tree.right[merge]];
    }
    const weights = weighTopDown(covariance, { tree, risk, groups }, bounds);
    return { weights, tree, order: leafOrder(tree), clusters: cutTree(tree, groups) };
  },
});
