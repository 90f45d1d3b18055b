import type { Task } from '@afml/core';
import { shuffleSplitTask } from './importance/out-of-sample.js';
import * as scorers from './scorers/scorers.js';
import { evaluateCandidateTask } from './search/evaluate.js';
import { CombinatorialPurgedKFold } from './splitters/combinatorial-purged-k-fold.js';
import { PurgedKFold } from './splitters/purged-k-fold.js';
import { WalkForward } from './splitters/walk-forward.js';
import { predictSplitTask } from './validation/cross-val-predict.js';
import { scoreSplitTask } from './validation/cross-validate.js';

export { purge, RowRole, type Embargo, type TestBlock, type TimeRange } from '@afml/core/spans';
export { combinatorialPlan, type CombinatorialPlan } from './splitters/combinatorial-plan.js';
export type { PathSegment } from './splitters/combinatorial-purged-k-fold.js';
export { CombinatorialPurgedKFold, PurgedKFold, WalkForward };

export { calibrationCurve, type CalibrationBin } from './scorers/calibration-curve.js';
export { accuracy, f1Score, precision, recall, type AveragingOptions } from './scorers/class-scores.js';
export { confusionMatrix } from './scorers/confusion-matrix.js';
export type { Predicted, PredictedClasses, PredictedProbabilities } from './scorers/outcomes.js';
export { brierScore, logLoss } from './scorers/probability-losses.js';
export { meanSquaredError, r2Score } from './scorers/regression-scores.js';
export { rocAuc } from './scorers/roc-auc.js';
export * from './scorers/scorers.js';

export { crossValPredict, crossValPredictPaths, type OutOfSample } from './validation/cross-val-predict.js';
export {
  crossValidate,
  type CrossValidateOptions,
  type CrossValidation,
  type Scores,
} from './validation/cross-validate.js';
export type { Estimate } from './validation/estimate.js';
export type { Predictor, ScoringOptions, SplitOptions } from './validation/options.js';

export type { SearchSpace } from './search/candidates.js';
export * from './search/distributions.js';
export * from './search/nested.js';
export type * from './search/result.js';
export * from './search/searches.js';
export type { Peak } from './search/stability.js';
export type { SearchOptions } from './search/tournament.js';
export type { EventReturns, SearchTrial } from './search/trial.js';

export * from './importance/compare.js';
export { featureClusters, type Clustering, type Importance } from './importance/feature-groups.js';
export { meanDecreaseImpurity, type ImpurityOptions } from './importance/impurity.js';
export {
  meanDecreaseAccuracy,
  singleFeatureImportance,
  type ImportanceOptions,
  type SingleFeatureImportance,
} from './importance/out-of-sample.js';
export * from './importance/pca-rank.js';
export * from './importance/stack.js';
export * from './importance/weighted-kendall-tau.js';

/** Every component class of this package, for a catalog. */
export const components = [PurgedKFold, CombinatorialPurgedKFold, WalkForward, ...Object.values(scorers)];

/** The tasks that a browser or cluster worker must know to run this package's jobs. */
export const tasks: Task[] = [scoreSplitTask, predictSplitTask, evaluateCandidateTask, shuffleSplitTask];
