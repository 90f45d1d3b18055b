import { type Dataset, defineClassifier, distinctSorted, type Frame, lowerBound, type Rounds } from '@afml/core';
import { mean } from '@afml/core/stats';
import { boost, boosting, weightedSample } from './training/boost.js';
import type { Options } from './training/options.js';
import { sumLeaves, type Tree } from './trees/tree.js';

export interface ClassifierState {
  /** The classes among the training rows. Any other has a probability of 0. */
  seen: Float64Array;
  /** With two classes, the log-odds of the second before the first tree. */
  baseline: number;
  trees: Tree[];
}

function* boostClasses(data: Dataset, options: Options): Rounds<ClassifierState> {
  const { X, y } = weightedSample(data, options.seed);
  const seen = distinctSorted(y);
  if (seen.length === 1) return { seen, baseline: 0, trees: [] };
  const labels = Float32Array.from(y, (label) => lowerBound(seen, label));
  if (seen.length > 2) {
    const trees = yield* boost(X, labels, { objective: 'multi:softprob', num_class: seen.length }, options);
    return { seen, baseline: 0, trees };
  }
  const share = mean(labels);
  const trees = yield* boost(X, labels, { objective: 'binary:logistic', base_score: share }, options);
  return { seen, baseline: Math.log(share / (1 - share)), trees };
}

function scoresOf({ seen, baseline, trees }: ClassifierState, X: Frame): Float64Array[] {
  if (seen.length === 2) return [new Float64Array(X.rows), sumLeaves(trees, X).map((steps) => baseline + steps)];
  return Array.from(seen, (_, position) =>
    sumLeaves(
      trees.filter((_, index) => index % seen.length === position),
      X,
    ),
  );
}

/**
 * XGBoost's boosted trees (Chen and Guestrin, 2016) on log-loss. NaN is a missing value, and weights count by
 * resampling. Await `ready()` before `fit`.
 */
export const XgboostClassifier = defineClassifier({
  id: '@afml/plugin-xgboost/classifier',
  version: 1,
  description: 'XGBoost’s boosted trees on log-loss',
  module: import.meta.url,
  ...boosting(boostClasses),
  predictProba(state, X, { classes }) {
    const scores = scoresOf(state, X);
    for (let row = 0; row < X.rows; row++) {
      let highest = -Infinity;
      let total = 0;
      for (const score of scores) highest = Math.max(highest, score[row]);
      for (const score of scores) total += score[row] = Math.exp(score[row] - highest);
      for (const score of scores) score[row] /= total;
    }
    return Array.from(classes, (label) => scores[state.seen.indexOf(label)] ?? new Float64Array(X.rows));
  },
});
