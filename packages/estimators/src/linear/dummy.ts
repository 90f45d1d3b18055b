import { defineClassifier, defineRegressor } from '@afml/core';
import { z } from 'zod';
import { classPositions, classShares } from '../probability/class-weights.js';
import { weightedMean } from './design.js';

const common = { version: 1, module: import.meta.url, schema: z.strictObject({}), missingValues: true };

/** The baseline to beat: it ignores the features and predicts each class's share of the training weight. */
export const DummyClassifier = defineClassifier({
  id: 'dummy-classifier',
  description: 'The weighted class prior, whatever the features',
  ...common,
  fit: (data) => classShares(classPositions(data), data.sampleWeights(), data.classes.length),
  predictProba: (shares, X) => Array.from(shares, (share) => new Float64Array(X.rows).fill(share)),
});

/** The baseline to beat: it ignores the features and predicts the weighted mean. */
export const DummyRegressor = defineRegressor({
  id: 'dummy-regressor',
  description: 'The weighted mean, whatever the features',
  ...common,
  fit: (data) => weightedMean(data.y, data.sampleWeights()),
  predict: (mean, X) => new Float64Array(X.rows).fill(mean),
});
