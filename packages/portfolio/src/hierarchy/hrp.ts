import { type Assets, defineAllocator, type TensorProgram } from '@afml/core';
import { type ClusterTree, leafOrder } from '@afml/core/cluster';
import { z } from 'zod';
import { boundOptions, resolveBounds } from '../bounds/bounds.js';
import { covarianceOf, estimateByOption } from '../covariance/allocator-input.js';
import { covarianceOption } from '../covariance/estimate.js';
import { halvingTree, splitAlong } from './bisection.js';
import { growTree, hrpTreeOptions } from './tree.js';

export interface Hierarchy {
  readonly tree: ClusterTree;
  /** Positions in `names`, with similar assets side by side. */
  readonly order: Int32Array;
}

const schema = z.strictObject({
  ...hrpTreeOptions,
  split: z
    .enum(['halves', 'tree'])
    .default('halves')
    .describe("Halve the order, as the paper does, or follow the tree's branches."),
  covariance: covarianceOption,
  ...boundOptions(),
});

/**
 * Hierarchical risk parity (chapter 16): cluster the assets, order them, and split the budget top-down by variance.
 * It inverts nothing, so a singular covariance is fine. The defaults are the paper's method, whose weights depend on
 * the order of the columns because it halves a list; `split: 'tree'` does not.
 *
 * @example new HierarchicalRiskParity().fit(returns).weights
 */
export const HierarchicalRiskParity = defineAllocator({
  id: 'hierarchical-risk-parity',
  version: 1,
  description: 'Clusters assets by correlation and splits the budget top-down by variance.',
  module: import.meta.url,
  schema,
  covariance: estimateByOption,
  *allocate(assets: Assets, options): TensorProgram<Hierarchy & { weights: Float64Array }> {
    const covariance = covarianceOf(assets, options);
    const bounds = resolveBounds(assets, options);
    const { tree } = yield* growTree(covariance, options);
    const order = leafOrder(tree);
    return {
      weights: splitAlong(covariance, options.split === 'tree' ? tree : halvingTree(order), bounds),
      tree,
      order,
    };
  },
});
