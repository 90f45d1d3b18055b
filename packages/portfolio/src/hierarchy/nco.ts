import { type Assets, defineAllocator, takeRows, type TensorProgram } from '@afml/core';
import { clusterMembers, correlationDistance, cutTree, linkage, optimalClusters } from '@afml/core/cluster';
import { multiplyVector, submatrix, type Vectors } from '@afml/core/linalg';
import { z } from 'zod';
import { boundOptions, longOnly, resolveBounds } from '../bounds/bounds.js';
import { scaleWithin } from '../bounds/scale-within.js';
import { criticalLine } from '../cla/critical-line.js';
import { maximumSharpe, minimumVariance } from '../cla/frontier.js';
import { excessReturns, noPositiveExcess, objectiveOptions } from '../cla/objective.js';
import { estimateByOption, semidefiniteCovarianceOf } from '../covariance/allocator-input.js';
import { covarianceOption } from '../covariance/estimate.js';
import { checkClusterCount, clusterCountOption } from './herc.js';
import { clusteringCorrelation, hrpTreeOptions } from './tree.js';

/** Long-only maximum Sharpe if some excess return is positive, and otherwise minimum variance. */
function optimise(covariance: Vectors, excess: Float64Array): Float64Array {
  const bounds = longOnly(covariance.length);
  const best =
    excess.some((value) => value > 0) && maximumSharpe(criticalLine(covariance, excess, bounds), covariance, excess);
  return best || minimumVariance(covariance, bounds);
}

function clusterLabels(correlation: Vectors, count: number | undefined): Int32Array {
  // With every asset alone, nothing would be nested.
  if (count === undefined)
    return optimalClusters(correlation, { maxClusters: Math.ceil(correlation.length / 2) }).labels;
  return cutTree(linkage(correlationDistance(correlation), 'average'), checkClusterCount(count, correlation.length));
}

/**
 * López de Prado's nested clustered optimisation: optimise within each cluster, then across the clusters' portfolios,
 * so that estimation error in one cluster does not spread. Both steps are long-only here, where the paper's are
 * unconstrained. Bounds are met afterwards, by scaling the weights that are free.
 */
export const NestedClusteredOptimization = defineAllocator({
  id: 'nested-clustered-optimization',
  version: 1,
  description: 'Optimises within clusters of similar assets, then across the clusters.',
  module: import.meta.url,
  schema: z.strictObject({
    ...objectiveOptions,
    nClusters: clusterCountOption,
    detone: hrpTreeOptions.detone,
    covariance: covarianceOption,
    ...boundOptions(),
  }),
  covariance: estimateByOption,
  *allocate(assets: Assets, options): TensorProgram<{ weights: Float64Array; clusters: Int32Array }> {
    const covariance = semidefiniteCovarianceOf(assets, options);
    const bounds = resolveBounds(assets, options);
    const wanted = excessReturns(assets, options);
    if (wanted?.every((value) => value <= 0)) throw noPositiveExcess();
    const excess = wanted ?? new Float64Array(covariance.length);
    const clusters = clusterLabels(yield* clusteringCorrelation(covariance, options.detone), options.nClusters);

    const portfolios = clusterMembers(clusters).map((members) => {
      const portfolio = new Float64Array(covariance.length);
      optimise(submatrix(covariance, members), takeRows(excess, members)).forEach(
        (weight, k) => (portfolio[members[k]] = weight),
      );
      return portfolio;
    });
    const exposures = portfolios.map((portfolio) => multiplyVector(covariance, portfolio));
    const across = optimise(
      exposures.map((exposure) => multiplyVector(portfolios, exposure)),
      multiplyVector(portfolios, excess),
    );
    const nested = Float64Array.from(clusters, (cluster, asset) => across[cluster] * portfolios[cluster][asset]);
    return { weights: scaleWithin(nested, bounds), clusters };
  },
});
