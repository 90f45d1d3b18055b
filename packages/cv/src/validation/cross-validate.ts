import {
  AfmlError,
  componentOption,
  defineTask,
  parseOptions,
  runTasks,
  type Dataset,
  type Fitted,
  type PredictiveModel,
  type Scorer,
  type Split,
} from '@afml/core';
import { z } from 'zod';
import { estimate, independentSplits, type Estimate } from './estimate.js';
import { checkPredictor, defaultScorer, splitSchema, type Predictor, type SplitOptions } from './options.js';
import { checkedSplits, inSplit } from './splits.js';

export interface CrossValidateOptions extends SplitOptions {
  /** One scorer or several. Default: `NegLogLoss` for a classifier and `NegMeanSquaredError` for a regressor. */
  scoring?: Scorer | readonly Scorer[];
  returnTrainScore?: boolean;
  /** Keep each split's fitted model. */
  returnModels?: boolean;
}

export interface Scores extends Estimate {
  /** The scorer's id. */
  readonly scoring: string;
  /** The test score of each split. Greater is better. */
  readonly scores: number[];
  readonly trainScores?: number[];
}

/** The first scorer's results, with every scorer's under `byScorer`, in the order given. */
export interface CrossValidation<Model = PredictiveModel> extends Scores {
  readonly byScorer: Scores[];
  readonly models?: Model[];
}

const schema = splitSchema.extend({
  scoring: z.union([componentOption('scorer'), z.array(componentOption('scorer')).min(1)]).optional(),
  returnTrainScore: z.boolean().default(false),
  returnModels: z.boolean().default(false),
});

interface Shared {
  estimator: Predictor;
  data: Dataset;
  splits: Split[];
  scorers: Scorer[];
  returnTrainScore: boolean;
  returnModels: boolean;
}

export function finiteScore(scorer: Scorer, model: PredictiveModel, data: Dataset): number {
  const score = scorer.score(model, data);
  if (Number.isFinite(score)) return score;
  throw new AfmlError('bad-input', `${scorer.id} is ${score}, which cannot be averaged`, {
    remedy: 'Rescale the labels, or use a scorer that is bounded',
  });
}

export const scoreSplitTask = defineTask({
  id: 'cv-score-split',
  module: import.meta.url,
  run: (shared: Shared, split: number): { test: number[]; train: number[]; fitted?: Fitted } =>
    inSplit(split, () => {
      const { estimator, data, splits, scorers } = shared;
      const train = data.take(splits[split].train);
      const model = estimator.fit(train);
      const scoresOn = (rows: Dataset): number[] => scorers.map((scorer) => finiteScore(scorer, model, rows));
      return {
        test: scoresOn(data.take(splits[split].test)),
        train: shared.returnTrainScore ? scoresOn(train) : [],
        ...(shared.returnModels && { fitted: model.fitted }),
      };
    }),
});

/** The rough cost of fitting once on each split. */
export function fittingMs(estimator: Predictor, splits: readonly Split[], features: number): number {
  return splits.reduce((total, { train }) => total + estimator.estimateMs(train.length, features), 0);
}

/**
 * Fits on each split's training rows and scores on its test rows, on every core (§7.5). Both sides recompute their
 * own weights, the class list is the whole dataset's, and a meta-labeler is scored on its meta-labels.
 *
 * @example const { mean, standardError } = await crossValidate(forest, data, { cv: new PurgedKFold({ nSplits: 5 }) });
 */
export async function crossValidate<Estimator extends Predictor>(
  estimator: Estimator,
  data: Dataset,
  options: CrossValidateOptions = {},
): Promise<CrossValidation<ReturnType<Estimator['fit']>>> {
  checkPredictor(estimator);
  const { cv, scoring, returnTrainScore, returnModels, ...run } = parseOptions(schema, options, 'crossValidate');
  const splits = checkedSplits(await cv.ready(), data);
  const scorers = [scoring ?? defaultScorer(estimator)].flat();
  const outputs = await runTasks(
    scoreSplitTask,
    {
      shared: { estimator, data, splits, scorers, returnTrainScore, returnModels },
      inputs: [...splits.keys()],
      estimatedMs: fittingMs(estimator, splits, data.X.names.length),
    },
    run,
  );

  const independent = independentSplits(splits, data.rows);
  const byScorer = scorers.map(({ id }, index): Scores => {
    const scores = outputs.map(({ test }) => test[index]);
    const trainScores = outputs.map(({ train }) => train[index]);
    return { scoring: id, scores, ...estimate(scores, independent), ...(returnTrainScore && { trainScores }) };
  });
  if (!returnModels) return { ...byScorer[0], byScorer };
  await estimator.ready();
  const models = outputs.map(({ fitted }) => estimator.restore(fitted as Fitted) as ReturnType<Estimator['fit']>);
  return { ...byScorer[0], byScorer, models };
}
