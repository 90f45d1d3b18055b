import { type Dataset, defineRegressor, type Rounds } from '@afml/core';
import { mean, standardDeviation } from '@afml/core/stats';
import { boost, boosting, weightedSample } from './training/boost.js';
import type { Options } from './training/options.js';
import { sumLeaves, type Tree } from './trees/tree.js';

export interface RegressorState {
  centre: number;
  scale: number;
  trees: Tree[];
}

function* boostValues(data: Dataset, options: Options): Rounds<RegressorState> {
  const { X, y } = weightedSample(data, options.seed);
  const centre = mean(y);
  // The library ignores a gain under 1e-6, which is every gain on returns of a few basis points.
  const scale = standardDeviation(y) || 1;
  const labels = Float32Array.from(y, (value) => (value - centre) / scale);
  return { centre, scale, trees: yield* boost(X, labels, { objective: 'reg:linear', base_score: 0 }, options) };
}

/**
 * The form of `XgboostClassifier` that minimises squared error. It fits the standardised target, so `gamma` and
 * `regAlpha` mean the same whatever the target's unit.
 */
export const XgboostRegressor = defineRegressor({
  id: '@afml/plugin-xgboost/regressor',
  version: 1,
  description: 'XGBoost’s boosted trees on squared error',
  module: import.meta.url,
  ...boosting(boostValues),
  predict: ({ centre, scale, trees }, X) => sumLeaves(trees, X).map((steps) => centre + scale * steps),
});
