import {
  type Dataset,
  defineClassifier,
  defineRegressor,
  type Frame,
  Random,
  seedSchema,
  type Rounds,
  runRounds,
  runRoundsAsync,
} from '@afml/core';
import { z } from 'zod';
import { classPositions, classShares, classWeighted, classWeightSchema } from '../probability/class-weights.js';
import { softmax } from '../probability/softmax.js';
import { memberCountSchema } from '../sampling/bags.js';
import { binFeatures } from '../trees/binning.js';
import { gainShares } from '../trees/importances.js';
import { featureShareCount, featureShareSchema, treeOptions } from '../trees/options.js';
import { sumTrees } from '../trees/predict.js';
import type { Tree } from '../trees/tree.js';
import { LeafwiseGrower } from './leafwise-grower.js';
import { binaryLogLoss, type Loss, multinomialLogLoss, squaredError } from './losses.js';

const regressorSchema = z.strictObject({
  maxIter: memberCountSchema.default(100).describe('The number of boosting rounds'),
  learningRate: z.number().gt(0).max(1).default(0.1).describe('The share of each Newton step that is taken'),
  maxLeafNodes: z.int().min(2).default(31).describe('The most leaves in a tree'),
  maxDepth: treeOptions.maxDepth,
  minSamplesLeaf: treeOptions.minSamplesLeaf.default(20),
  minWeightFractionLeaf: treeOptions.minWeightFractionLeaf,
  l2Regularization: z
    .number()
    .min(0)
    .default(0)
    .describe('The penalty on squared leaf values, for weights that average 1'),
  maxFeatures: featureShareSchema,
  maxBins: treeOptions.maxBins,
  seed: seedSchema,
});
const classifierSchema = regressorSchema.extend({ classWeight: classWeightSchema });

type Options = z.output<typeof regressorSchema>;

/** For each score, its starting value and its trees. */
export interface BoostingState {
  baseline: Float64Array;
  trees: Tree[][];
}

function* boost(X: Frame, weight: Float64Array, loss: Loss, options: Options): Rounds<BoostingState> {
  const { baseline } = loss;
  const grower = new LeafwiseGrower(binFeatures(X.columns, weight, options.maxBins), weight, {
    ...options,
    maxDepth: options.maxDepth ?? Infinity,
    maxFeatures: featureShareCount(options.maxFeatures, X.names.length),
  });
  const random = new Random(options.seed);
  const scores = Array.from(baseline, (start) => new Float64Array(X.rows).fill(start));
  const trees = scores.map((): Tree[] => []);
  for (let round = 0; round < options.maxIter; round++) {
    const write = loss.derivatives(scores);
    scores.forEach((score, k) => {
      write(k, grower.pairs);
      trees[k].push(grower.grow(score, random));
    });
    yield { done: round + 1, total: options.maxIter };
  }
  grower.release();
  return { baseline, trees };
}

function boostClasses(data: Dataset, options: z.output<typeof classifierSchema>): Rounds<BoostingState> {
  const weight = classWeighted(data, options.classWeight);
  const positions = classPositions(data);
  const shares = classShares(positions, weight, data.classes.length);
  const binary = shares.length === 2 && shares.every((share) => share > 0);
  return boost(data.X, weight, (binary ? binaryLogLoss : multinomialLogLoss)(positions, weight, shares), options);
}

function boostValues(data: Dataset, options: Options): Rounds<BoostingState> {
  return boost(data.X, data.sampleWeights(), squaredError(data.y, data.sampleWeights()), options);
}

function scoresOf({ baseline, trees }: BoostingState, X: Frame): Float64Array[] {
  return trees.map((own, k) => sumTrees(own, X.columns, X.rows)[0].map((steps) => baseline[k] + steps));
}

const MS_PER_VALUE = 3e-6;
const MS_PER_LEAF_AND_FEATURE = 3e-3;

const methods = {
  missingValues: true,
  estimateMs: (rows: number, features: number, { maxIter, maxLeafNodes, minSamplesLeaf }: Options): number =>
    maxIter *
    features *
    (rows * MS_PER_VALUE + Math.min(maxLeafNodes, rows / minSamplesLeaf) * MS_PER_LEAF_AND_FEATURE),
  // Later trees only correct earlier ones, so they are not separate estimates and count as one member.
  importances: ({ trees }: BoostingState): Float64Array[] => [gainShares(trees.flat())],
};

/**
 * Gradient boosting of log-loss with leaf-wise histogram trees and Newton steps. There is no early stopping: it needs
 * held-out rows, and a random few would overlap the training labels. Tune `maxIter` on purged folds.
 */
export const HistGradientBoostingClassifier = defineClassifier({
  id: 'hist-gradient-boosting-classifier',
  version: 1,
  description: 'Weighted histogram gradient boosting of log-loss',
  module: import.meta.url,
  schema: classifierSchema,
  ...methods,
  fit: (data, options) => runRounds(boostClasses(data, options)),
  fitAsync: (data, options, run) => runRoundsAsync(boostClasses(data, options), run),
  predictProba(state, X, { classes }) {
    const scores = scoresOf(state, X);
    return softmax(scores.length < classes.length ? [new Float64Array(X.rows), ...scores] : scores);
  },
});

/** The form of {@link HistGradientBoostingClassifier} that minimises weighted squared error. */
export const HistGradientBoostingRegressor = defineRegressor({
  id: 'hist-gradient-boosting-regressor',
  version: 1,
  description: 'Weighted histogram gradient boosting of squared error',
  module: import.meta.url,
  schema: regressorSchema,
  ...methods,
  fit: (data, options) => runRounds(boostValues(data, options)),
  fitAsync: (data, options, run) => runRoundsAsync(boostValues(data, options), run),
  predict: (state, X) => scoresOf(state, X)[0],
});
