import { defineClassifier, defineRegressor } from '@afml/core';
import { bootstrapSchema } from '../sampling/bags.js';
import { forestDetails, forestMethods, predictShares, predictValues, REGRESSION } from './forest-methods.js';
import { forestClassifierSchema, forestRegressorSchema } from './random-forest.js';

const withoutReplacement = { bootstrap: bootstrapSchema.default('none') };

/**
 * A forest that tries one random threshold for each drawn feature. Rows are drawn without replacement, so each tree
 * sees all of them when no labels overlap, and a share equal to their average uniqueness otherwise.
 */
export const ExtraTreesClassifier = defineClassifier({
  id: 'extra-trees-classifier',
  version: 1,
  description: 'A weighted forest with random thresholds',
  module: import.meta.url,
  schema: forestClassifierSchema.extend(withoutReplacement),
  ...forestMethods({ randomCuts: true }),
  predictProba: predictShares,
  details: forestDetails,
});

/** The regression form of {@link ExtraTreesClassifier}. */
export const ExtraTreesRegressor = defineRegressor({
  id: 'extra-trees-regressor',
  version: 1,
  description: 'A weighted forest of regression trees with random thresholds',
  module: import.meta.url,
  schema: forestRegressorSchema.extend(withoutReplacement),
  ...forestMethods({ randomCuts: true, ...REGRESSION }),
  predict: predictValues,
  details: forestDetails,
});
