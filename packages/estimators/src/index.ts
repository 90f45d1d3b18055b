import type { AnyComponentClass, Task } from '@afml/core';
import { AdaBoostClassifier, AdaBoostRegressor } from './boosting/adaboost.js';
import { HistGradientBoostingClassifier, HistGradientBoostingRegressor } from './boosting/gradient-boosting.js';
import { CalibratedClassifier } from './calibration/calibrated-classifier.js';
import { ColumnTransformer } from './composition/column-transformer.js';
import { BaggingClassifier, BaggingRegressor, fitBagsTask } from './ensemble/bagging.js';
import { crossFitTask } from './ensemble/out-of-sample.js';
import { VotingClassifier, VotingRegressor } from './ensemble/voting.js';
import { DecisionTreeClassifier, DecisionTreeRegressor } from './forest/decision-tree.js';
import { ExtraTreesClassifier, ExtraTreesRegressor } from './forest/extra-trees.js';
import { growTreesTask } from './forest/grow-forest.js';
import { RandomForestClassifier, RandomForestRegressor } from './forest/random-forest.js';
import { DummyClassifier, DummyRegressor } from './linear/dummy.js';
import { LogisticRegression } from './linear/logistic-regression.js';
import { Ridge } from './linear/ridge.js';
import { MetaLabeler } from './meta/meta-labeler.js';

export type { AdaBoostDetails } from './boosting/adaboost.js';
export type { BaggingDetails } from './ensemble/bagging.js';
export type { VotingDetails } from './ensemble/voting.js';
export type { ForestDetails } from './forest/forest-methods.js';
export type { LogisticDetails } from './linear/logistic-regression.js';
export type { RidgeDetails } from './linear/ridge.js';
export type { MetaLabelerDetails } from './meta/meta-labeler.js';
export {
  nextDrawProbabilities,
  sequentialBootstrap,
  type SequentialBootstrapOptions,
} from './sampling/sequential-bootstrap.js';
export {
  AdaBoostClassifier,
  AdaBoostRegressor,
  BaggingClassifier,
  BaggingRegressor,
  CalibratedClassifier,
  ColumnTransformer,
  DecisionTreeClassifier,
  DecisionTreeRegressor,
  DummyClassifier,
  DummyRegressor,
  ExtraTreesClassifier,
  ExtraTreesRegressor,
  HistGradientBoostingClassifier,
  HistGradientBoostingRegressor,
  LogisticRegression,
  MetaLabeler,
  RandomForestClassifier,
  RandomForestRegressor,
  Ridge,
  VotingClassifier,
  VotingRegressor,
};

/** Every component class of this package, for `loadModel` and catalogs. */
export const components: readonly AnyComponentClass[] = [
  AdaBoostClassifier,
  AdaBoostRegressor,
  BaggingClassifier,
  BaggingRegressor,
  CalibratedClassifier,
  ColumnTransformer,
  DecisionTreeClassifier,
  DecisionTreeRegressor,
  DummyClassifier,
  DummyRegressor,
  ExtraTreesClassifier,
  ExtraTreesRegressor,
  HistGradientBoostingClassifier,
  HistGradientBoostingRegressor,
  LogisticRegression,
  MetaLabeler,
  RandomForestClassifier,
  RandomForestRegressor,
  Ridge,
  VotingClassifier,
  VotingRegressor,
];

/** The tasks that browser and cluster workers must know to fit these estimators. */
export const tasks: readonly Task[] = [growTreesTask, fitBagsTask, crossFitTask];
