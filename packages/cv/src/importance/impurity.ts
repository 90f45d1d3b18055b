import { AfmlError, parseOptions, type Dataset, type MemberImportances, type RunOptions } from '@afml/core';
import { sum } from '@afml/core/stats';
import { estimate } from '../validation/estimate.js';
import { checkPredictor, runSchema, type Predictor } from '../validation/options.js';
import { clusteringSchema, featureGroups, named, type Clustering, type Importance } from './feature-groups.js';

export interface ImpurityOptions extends RunOptions {
  /** Adds up each cluster's features: clustered MDI. */
  clusters?: Clustering;
}

const schema = runSchema.extend({ clusters: clusteringSchema });

/** Each group's share of the impurity decrease, with its standard error across the ensemble's members. */
export function impurityShares({ features, members }: MemberImportances, groups: readonly string[][]): Importance[] {
  // A tree that never split says nothing about any feature.
  const split = members.filter((member) => sum(member) > 0);
  const total = split.length === 0 ? 1 : sum(split.map((member) => sum(member))) / split.length;
  return groups.map((group) => {
    const places = group.map((name) => features.indexOf(name));
    const shares = split.map((member) => sum(places.map((place) => member[place])) / total);
    return { ...named(group), ...estimate(shares.length === 0 ? [0] : shares) };
  });
}

/** Whether these features reach the trees under their own names, which a pipeline may have replaced. */
export function reachTrees(names: readonly string[], { features }: MemberImportances): boolean {
  return names.every((name) => features.includes(name));
}

/**
 * MDI (§8.3.1): each feature's share of the impurity that a tree ensemble removes, summing to 1. It is in sample, so
 * even noise gets some, and substitutes divide theirs. Set `maxFeatures: 1` to stop strong features masking weak ones.
 *
 * A tree that did not use a feature counts as zero. Snippet 8.2 leaves that tree out, which inflates rarely used
 * features. If a pipeline renames the features, the result is for those that reach the trees.
 */
export async function meanDecreaseImpurity(
  estimator: Predictor,
  data: Dataset,
  options: ImpurityOptions = {},
): Promise<Importance[]> {
  checkPredictor(estimator);
  const { clusters, ...run } = parseOptions(schema, options, 'meanDecreaseImpurity');
  const groups = featureGroups(data, clusters);
  const found = (await estimator.fitAsync(data, run)).importances();
  if (!found) {
    throw new AfmlError('bad-input', `${estimator.id} has no impurity to decrease`, {
      remedy: 'Use a tree model, or meanDecreaseAccuracy, which works with any',
    });
  }
  const grouped = clusters === undefined ? [] : groups.flat();
  const others = found.features.filter((name) => !grouped.includes(name)).map((name) => [name]);
  if (reachTrees(grouped, found))
    return impurityShares(found, clusters === undefined ? others : [...groups, ...others]);
  throw new AfmlError('bad-option', "The trees split on derived features, so they cannot be grouped by the dataset's", {
    option: 'clusters',
    remedy: 'Use meanDecreaseAccuracy with these clusters',
  });
}
