import { AfmlError, parseOptions, requireDataset, type Dataset, type Frame } from '@afml/core';
import { optimalClusters } from '@afml/core/cluster';
import { correlation } from '@afml/core/linalg';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import type { Estimate } from '../validation/estimate.js';

/** `'auto'` finds them with {@link featureClusters}. In a list, a feature that no cluster names stands alone. */
export type Clustering = 'auto' | readonly (readonly string[])[];

export const clusteringSchema = z.union([z.literal('auto'), z.array(z.array(z.string()).min(1))]).optional();

/** The importance of one feature, or of one cluster of features. */
export interface Importance extends Estimate {
  /** The feature's name, or the cluster's names joined by " + ". */
  readonly name: string;
  readonly features: string[];
}

export function named(features: string[]): Pick<Importance, 'name' | 'features'> {
  return { name: features.join(' + '), features };
}

/** The columns with each missing value at its column's mean, where it adds no covariance. */
export function filledColumns({ columns }: Frame): Float64Array[] {
  return columns.map((column) => {
    const known = column.filter(Number.isFinite);
    const centre = known.length === 0 ? 0 : mean(known);
    return column.map((value) => (Number.isNaN(value) ? centre : value));
  });
}

const clustersSchema = z.strictObject({ maxClusters: z.int().min(1).optional() });

/**
 * Groups the features that can stand in for one another, choosing the number of groups by silhouette. It uses the
 * absolute correlation, because a feature and its negative tell a model the same thing. It does not look at labels.
 */
export function featureClusters(data: Dataset, options: z.input<typeof clustersSchema> = {}): string[][] {
  const { X } = requireDataset(data, 'featureClusters');
  const parsed = parseOptions(clustersSchema, options, 'featureClusters');
  if (X.names.length < 2) return X.names.map((name) => [name]);
  const similarity = correlation(filledColumns(X), { weight: data.sampleWeights() }).map((row) => row.map(Math.abs));
  return optimalClusters(similarity, parsed).members.map((members) => Array.from(members, (index) => X.names[index]));
}

/** The sets of features to assess: each feature outside `keep` belongs to exactly one. */
export function featureGroups(
  data: Dataset,
  clusters: Clustering | undefined,
  keep: readonly string[] = [],
): string[][] {
  const { X } = requireDataset(data, 'Feature importance');
  const listed = clusters === 'auto' ? [] : (clusters ?? []);
  const taken = [...keep, ...listed.flat()];
  for (const [place, name] of taken.entries()) {
    X.column(name);
    if (taken.indexOf(name) === place) continue;
    throw new AfmlError('bad-option', 'This feature is listed twice', {
      column: name,
      remedy: "Put it in one cluster only. Kept features and a primary's calls belong in none",
    });
  }
  const rest = X.names.filter((name) => !taken.includes(name));
  if (listed.length + rest.length === 0) {
    throw new AfmlError('bad-input', 'There is no feature to assess', {
      remedy: 'Leave at least one feature out of keep',
    });
  }
  if (clusters === 'auto') return featureClusters(data.withFeatures(X.select(rest)));
  return [...listed.map((names) => [...names]), ...rest.map((name) => [name])];
}
