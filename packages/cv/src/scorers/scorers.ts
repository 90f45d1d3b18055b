import { defineScorer } from '@afml/core';
import { z } from 'zod';
import { accuracy, averagingSchema, f1Score, precision, recall } from './class-scores.js';
import { brierScore, logLoss } from './probability-losses.js';
import { meanSquaredError, r2Score } from './regression-scores.js';
import { rocAuc } from './roc-auc.js';

const noOptions = z.strictObject({});

/** Minus {@link logLoss} as a scorer. It is the default for classifiers. */
export const NegLogLoss = defineScorer({
  id: 'neg-log-loss',
  version: 1,
  description: 'Minus the weighted log-loss',
  module: import.meta.url,
  schema: noOptions,
  needs: 'probabilities',
  score: (scored) => -logLoss(scored),
});

/** Minus {@link brierScore} as a scorer. */
export const NegBrierScore = defineScorer({
  id: 'neg-brier-score',
  version: 1,
  description: 'Minus the weighted Brier score',
  module: import.meta.url,
  schema: noOptions,
  needs: 'probabilities',
  score: (scored) => -brierScore(scored),
});

/** {@link rocAuc} as a scorer. */
export const RocAuc = defineScorer({
  id: 'roc-auc',
  version: 1,
  description: 'The weighted area under the ROC curve',
  module: import.meta.url,
  schema: noOptions,
  needs: 'probabilities',
  score: rocAuc,
});

/** {@link accuracy} as a scorer. */
export const Accuracy = defineScorer({
  id: 'accuracy',
  version: 1,
  description: 'The weighted share of right calls',
  module: import.meta.url,
  schema: noOptions,
  needs: 'predictions',
  score: accuracy,
});

/** {@link precision} as a scorer. */
export const Precision = defineScorer({
  id: 'precision',
  version: 1,
  description: 'The weighted share of positive calls that were right',
  module: import.meta.url,
  schema: averagingSchema,
  needs: 'predictions',
  score: precision,
});

/** {@link recall} as a scorer. */
export const Recall = defineScorer({
  id: 'recall',
  version: 1,
  description: 'The weighted share of positive rows that were called',
  module: import.meta.url,
  schema: averagingSchema,
  needs: 'predictions',
  score: recall,
});

/** {@link f1Score} as a scorer. */
export const F1 = defineScorer({
  id: 'f1',
  version: 1,
  description: 'The harmonic mean of weighted precision and recall',
  module: import.meta.url,
  schema: averagingSchema,
  needs: 'predictions',
  score: f1Score,
});

/** Minus {@link meanSquaredError} as a scorer. It is the default for regressors. */
export const NegMeanSquaredError = defineScorer({
  id: 'neg-mean-squared-error',
  version: 1,
  description: 'Minus the weighted mean squared error',
  module: import.meta.url,
  schema: noOptions,
  needs: 'predictions',
  score: (scored) => -meanSquaredError(scored),
});

/** {@link r2Score} as a scorer. */
export const R2 = defineScorer({
  id: 'r2',
  version: 1,
  description: 'The weighted share of variance explained',
  module: import.meta.url,
  schema: noOptions,
  needs: 'predictions',
  score: r2Score,
});
