import {
  componentsIn,
  defineTask,
  requireDataset,
  deriveSeed,
  parseOptions,
  Random,
  runTasks,
  seedSchema,
  type Dataset,
  type Indicator,
  type Scorer,
  type Split,
} from '@afml/core';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { finiteScore, fittingMs } from '../validation/cross-validate.js';
import { estimate, independentSplits, type Estimate } from '../validation/estimate.js';
import {
  checkPredictor,
  defaultScorer,
  scoringSchema,
  type Predictor,
  type ScoringOptions,
} from '../validation/options.js';
import { checkedSplits, inSplit } from '../validation/splits.js';
import { clusteringSchema, featureGroups, named, type Clustering, type Importance } from './feature-groups.js';

export interface ImportanceOptions extends ScoringOptions {
  /** Assesses each cluster's features together. */
  clusters?: Clustering;
  /** Features that every model gets and that are not assessed. A meta-labeler's column of calls always is. */
  keep?: readonly string[];
  /** Shuffles per feature and split. Default: 5. */
  nRepeats?: number;
  seed?: number;
}

/** `mean` is the score of a model that has only this feature. */
export interface SingleFeatureImportance extends Importance {
  /** How far that score lies above the same model's on the shuffled feature: about zero for noise. */
  readonly lift: Estimate;
}

export const importanceSchema = scoringSchema.extend({
  clusters: clusteringSchema,
  keep: z.array(z.string()).default([]),
  nRepeats: z.int().min(1).max(10_000).default(5),
  seed: seedSchema,
});

/** The columns that hold a primary's calls. They define the bets, so shuffling one would change what is scored. */
export function callColumns(estimator: Predictor, { X }: Dataset): string[] {
  const names = componentsIn(estimator).flatMap(({ id, options }) => {
    if (id !== 'meta-labeler') return [];
    const { primary } = options as { primary: string | Indicator | Predictor };
    return typeof primary === 'string' ? [primary] : primary.kind === 'indicator' ? primary.outputs : [];
  });
  return X.names.filter((name) => names.includes(name));
}

export function parseImportanceOptions(
  estimator: Predictor,
  data: Dataset,
  options: ImportanceOptions,
  owner: string,
): z.output<typeof importanceSchema> {
  checkPredictor(estimator);
  requireDataset(data, owner);
  const parsed = parseOptions(importanceSchema, options, owner);
  return { ...parsed, keep: [...new Set([...parsed.keep, ...callColumns(estimator, data)])] };
}

/** A model to fit on each split: the features it gets, and the groups of them to shuffle in turn. */
interface Experiment {
  features: readonly string[];
  shuffle: readonly string[][];
}

interface Finding {
  score: Estimate;
  drops: Importance[];
}

interface Shared {
  estimator: Predictor;
  data: Dataset;
  splits: Split[];
  experiments: readonly Experiment[];
  scoring: Scorer;
  nRepeats: number;
  seed: number;
}

export const shuffleSplitTask = defineTask({
  id: 'cv-shuffle-split',
  module: import.meta.url,
  run: (shared: Shared, [experiment, split]: [number, number]): { score: number; drops: number[] } =>
    inSplit(split, () => {
      const { estimator, splits, scoring, nRepeats, seed } = shared;
      const { features, shuffle } = shared.experiments[experiment];
      const data = shared.data.withFeatures(shared.data.X.select(features));
      const model = estimator.fit(data.take(splits[split].train));
      const test = data.take(splits[split].test);
      const score = finiteScore(scoring, model, test);

      const drops = shuffle.map((group) => {
        const random = new Random(deriveSeed(seed, split, ...group));
        const order = Int32Array.from(test.y.keys());
        const repeats = Array.from({ length: nRepeats }, () => {
          // One order for the whole group keeps the relations inside it.
          const shuffled = test.X.select(group).take(random.shuffle(order));
          return score - finiteScore(scoring, model, test.withFeatures(test.X.assign(shuffled)));
        });
        return mean(repeats);
      });
      return { score, drops };
    }),
});

/** Runs the experiments on every split, as one parallel job. */
export async function runExperiments(
  estimator: Predictor,
  data: Dataset,
  experiments: readonly Experiment[],
  options: z.output<typeof importanceSchema>,
): Promise<Finding[]> {
  const { cv, scoring = defaultScorer(estimator), nRepeats, seed } = options;
  const splits = checkedSplits(await cv.ready(), data);
  const outputs = await runTasks(
    shuffleSplitTask,
    {
      shared: { estimator, data, splits, experiments, scoring, nRepeats, seed },
      inputs: experiments.flatMap((_, experiment) =>
        splits.map((_split, split): [number, number] => [experiment, split]),
      ),
      estimatedMs: experiments.reduce(
        (total, { features }) => total + fittingMs(estimator, splits, features.length),
        0,
      ),
    },
    options,
  );
  const independent = independentSplits(splits, data.rows);
  return experiments.map(({ shuffle }, experiment) => {
    const own = outputs.slice(experiment * splits.length, (experiment + 1) * splits.length);
    return {
      score: estimate(
        own.map(({ score }) => score),
        independent,
      ),
      drops: shuffle.map((group, place) => ({
        ...named(group),
        ...estimate(
          own.map(({ drops }) => drops[place]),
          independent,
        ),
      })),
    };
  });
}

export function aloneExperiment(group: string[], keep: readonly string[]): Experiment {
  return { features: [...group, ...keep], shuffle: [group] };
}

export function aloneImportance({ score, drops: [{ name, features, ...lift }] }: Finding): SingleFeatureImportance {
  return { name, features, ...score, lift };
}

/**
 * MDA (§8.3.2): how much the out-of-sample score falls when a feature is shuffled in the test fold, with its standard
 * error across purged splits. Substitutes hide each other unless `clusters` shuffles them together.
 *
 * It is the plain fall in score. Snippet 8.3 divides it by the distance to a perfect score, which only some scorers have.
 */
export async function meanDecreaseAccuracy(
  estimator: Predictor,
  data: Dataset,
  options: ImportanceOptions = {},
): Promise<Importance[]> {
  const parsed = parseImportanceOptions(estimator, data, options, 'meanDecreaseAccuracy');
  const shuffle = featureGroups(data, parsed.clusters, parsed.keep);
  const [{ drops }] = await runExperiments(estimator, data, [{ features: data.X.names, shuffle }], parsed);
  return drops;
}

/**
 * SFI (§8.4.1): the out-of-sample score of a model that has only one feature, with its standard error across purged
 * splits. Substitutes cannot hide each other here, but features that matter only together go unseen.
 */
export async function singleFeatureImportance(
  estimator: Predictor,
  data: Dataset,
  options: ImportanceOptions = {},
): Promise<SingleFeatureImportance[]> {
  const parsed = parseImportanceOptions(estimator, data, options, 'singleFeatureImportance');
  const experiments = featureGroups(data, parsed.clusters, parsed.keep).map((group) =>
    aloneExperiment(group, parsed.keep),
  );
  return (await runExperiments(estimator, data, experiments, parsed)).map(aloneImportance);
}
