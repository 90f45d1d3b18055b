import { defineClassifier, defineRegressor, seedSchema } from '@afml/core';
import { z } from 'zod';
import { classWeightSchema } from '../probability/class-weights.js';
import { criterionSchema, maxFeaturesSchema, treeOptions } from '../trees/options.js';
import { forestMethods, predictShares, predictValues, REGRESSION } from './forest-methods.js';

const ONE_TREE = { nEstimators: 1, bootstrap: 'none', maxSamples: 1, randomCuts: false } as const;
const schema = z.strictObject({ maxFeatures: maxFeaturesSchema.default('all'), ...treeOptions, seed: seedSchema });

/**
 * A weighted classification tree, split on histograms of at most 255 bins a feature. A leaf predicts the weighted
 * share of each class. Missing values go to whichever side of a split fits better.
 */
export const DecisionTreeClassifier = defineClassifier({
  id: 'decision-tree-classifier',
  version: 1,
  description: 'A weighted classification tree',
  module: import.meta.url,
  schema: schema.extend({ criterion: criterionSchema, classWeight: classWeightSchema }),
  ...forestMethods(ONE_TREE),
  predictProba: predictShares,
});

/** A regression tree that minimises weighted squared error. A leaf predicts its weighted mean. */
export const DecisionTreeRegressor = defineRegressor({
  id: 'decision-tree-regressor',
  version: 1,
  description: 'A weighted regression tree',
  module: import.meta.url,
  schema,
  ...forestMethods({ ...ONE_TREE, ...REGRESSION }),
  predict: predictValues,
});
