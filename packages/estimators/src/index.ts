import type { AnyComponentClass, Task } from '@afml/core';
import * as classes from './classes.js';
import { fitBagsTask } from './ensemble/bagging.js';
import { crossFitTask } from './ensemble/out-of-sample.js';
import { growTreesTask } from './forest/grow-forest.js';

export * from './classes.js';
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

/** Every component class of this package, for `loadModel` and catalogs. */
export const components: readonly AnyComponentClass[] = Object.values(classes);

/** The tasks that browser and cluster workers must know to fit these estimators. */
export const tasks: readonly Task[] = [growTreesTask, fitBagsTask, crossFitTask];
