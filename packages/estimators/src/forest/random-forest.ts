import { defineClassifier, defineRegressor } from '@afml/core';
import { z } from 'zod';
import { classFactorsSchema } from '../probability/class-weights.js';
import { bagOptions, memberCountSchema } from '../sampling/bags.js';
import { criterionSchema, maxFeaturesSchema, treeOptions } from '../trees/options.js';
import { forestDetails, forestMethods, predictShares, predictValues, REGRESSION } from './forest-methods.js';

export const forestRegressorSchema = z.strictObject({
  nEstimators: memberCountSchema.default(100),
  maxFeatures: maxFeaturesSchema.default('all'),
  ...treeOptions,
  ...bagOptions,
});

export const forestClassifierSchema = forestRegressorSchema.extend({
  maxFeatures: maxFeaturesSchema.default('sqrt'),
  criterion: criterionSchema,
  classWeight: z
    .union([z.enum(['none', 'balanced', 'balancedSubsample']), classFactorsSchema])
    .default('none')
    .describe(
      "A multiplier for each class, or equal totals in the data ('balanced') or in each bag ('balancedSubsample')",
    ),
});

/**
 * The average of trees that each see a bag of rows, and a random few features at each split (§6.4). Bags are sized by
 * the labels' average uniqueness, so overlapping labels do not make the trees copies of each other. There is no
 * out-of-bag score: overlap inflates it (§6.3.3). Use purged cross-validation.
 */
export const RandomForestClassifier = defineClassifier({
  id: 'random-forest-classifier',
  version: 1,
  description: 'A weighted random forest whose bags allow for overlapping labels',
  module: import.meta.url,
  schema: forestClassifierSchema,
  ...forestMethods({ randomCuts: false }),
  predictProba: predictShares,
  details: forestDetails,
});

/** The regression form of {@link RandomForestClassifier}. */
export const RandomForestRegressor = defineRegressor({
  id: 'random-forest-regressor',
  version: 1,
  description: 'A weighted random forest of regression trees',
  module: import.meta.url,
  schema: forestRegressorSchema,
  ...forestMethods({ randomCuts: false, ...REGRESSION }),
  predict: predictValues,
  details: forestDetails,
});
