import type { Dataset } from '@afml/core';
import type { Estimate } from '../validation/estimate.js';
import type { Predictor } from '../validation/options.js';
import { featureGroups, named } from './feature-groups.js';
import { impurityShares, reachTrees } from './impurity.js';
import {
  aloneExperiment,
  aloneImportance,
  parseImportanceOptions,
  runExperiments,
  type ImportanceOptions,
} from './out-of-sample.js';

export interface FeatureComparison {
  readonly name: string;
  /** Null for a model without trees, or when a pipeline turns the feature into others. */
  readonly mdi: Estimate | null;
  readonly mda: Estimate;
  /** The score with this feature alone. */
  readonly sfi: Estimate;
  /** That score above the same model's on the shuffled feature. */
  readonly sfiLift: Estimate;
  /** An index into `clusters`. */
  readonly cluster: number;
  /** It predicts alone and its cluster matters, yet its own MDA is under half the cluster's: others stand in for it. */
  readonly substituted: boolean;
}

export interface ClusterComparison {
  readonly name: string;
  readonly features: string[];
  readonly mdi: Estimate | null;
  readonly mda: Estimate;
}

/** Plain data, fit for JSON. Features keep the dataset's order. */
export interface ImportanceComparison {
  /** The out-of-sample score with every feature. */
  readonly score: Estimate;
  readonly features: FeatureComparison[];
  readonly clusters: ClusterComparison[];
}

function bare({ mean, standardError }: Estimate): Estimate {
  return { mean, standardError };
}

function isClearlyPositive({ mean, standardError }: Estimate): boolean {
  return standardError !== null && mean > 2 * standardError;
}

/**
 * MDI, MDA and SFI side by side, on the same purged splits, with clustered MDI and MDA (§8.3, §8.4). It marks the
 * substitution effect: a useful feature that looks idle because correlated ones carry the same information.
 * `clusters` defaults to `'auto'`.
 */
export async function compareImportances(
  estimator: Predictor,
  data: Dataset,
  options: ImportanceOptions = {},
): Promise<ImportanceComparison> {
  const parsed = parseImportanceOptions(estimator, data, options, 'compareImportances');
  const { keep, executor, signal, onNote } = parsed;
  const singles = featureGroups(data, undefined, keep);
  const groups = featureGroups(data, parsed.clusters ?? 'auto', keep);

  const together = { features: data.X.names, shuffle: [...singles, ...groups.filter((group) => group.length > 1)] };
  const experiments = [together, ...singles.map((single) => aloneExperiment(single, keep))];
  const [{ score, drops }, ...alone] = await runExperiments(estimator, data, experiments, parsed);
  const found = (await estimator.fitAsync(data, { executor, signal, onNote })).importances();

  const mdiOf = (group: string[]): Estimate | null =>
    found && reachTrees(group, found) ? bare(impurityShares(found, [group])[0]) : null;
  const mdaOf = (group: string[]): Estimate =>
    bare(drops[together.shuffle.findIndex((other) => other.length === group.length && other[0] === group[0])]);
  const clusters = groups.map((group) => ({ ...named(group), mdi: mdiOf(group), mda: mdaOf(group) }));

  const features = alone.map(aloneImportance).map((sfi): FeatureComparison => {
    const cluster = groups.findIndex((group) => group.includes(sfi.name));
    const mda = mdaOf(sfi.features);
    const shared = clusters[cluster].mda;
    const substituted = isClearlyPositive(sfi.lift) && isClearlyPositive(shared) && mda.mean < shared.mean / 2;
    return { name: sfi.name, mdi: mdiOf(sfi.features), mda, sfi: bare(sfi), sfiLift: sfi.lift, cluster, substituted };
  });
  return { score, features, clusters };
}
