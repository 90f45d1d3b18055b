import {
  type Dataset,
  type Frame,
  type Rounds,
  type RunOptions,
  runRounds,
  runRoundsAsync,
  takeRows,
} from '@afml/core';
import { createBooster, type Parameters } from '../library/booster.js';
import { loadLibrary } from '../library/instance.js';
import { readTrees } from '../library/model-format.js';
import { gainShares, type Tree } from '../trees/tree.js';
import { checkSize, type Options, parametersOf, schema } from './options.js';
import { rankFeatures, unrank } from './ranks.js';
import { resampleByWeight } from './resample.js';

/** The rows that the library is to see, with their weights turned into repeats. */
export function weightedSample(data: Dataset, seed: number): { X: Frame; y: Float64Array } {
  checkSize(data.rows, data.X.names.length);
  const rows = resampleByWeight(data, seed);
  return { X: data.X.take(rows), y: takeRows(data.y, rows) };
}

/** Trees on X's own values, by round and, within a round, by class. */
export function* boost(X: Frame, labels: Float32Array, objective: Parameters, options: Options): Rounds<Tree[]> {
  const ranked = rankFeatures(X);
  if (ranked.kept.length === 0) return [];
  const booster = createBooster(ranked.ranks, labels, { ...parametersOf(options, ranked.kept.length), ...objective });
  for (let done = 1; done <= options.nEstimators; done++) {
    booster.addRound();
    yield { done, total: options.nEstimators };
  }
  const trees = readTrees(booster.save());
  for (const tree of trees) unrank(tree, ranked);
  return trees;
}

const MS_PER_FIT = 10;
const MS_PER_VALUE_AND_LEVEL = 4e-6;

interface Boosting<State> {
  schema: typeof schema;
  missingValues: true;
  load(): Promise<void>;
  estimateMs(rows: number, features: number, options: Options): number;
  fit(data: Dataset, options: Options): State;
  fitAsync(data: Dataset, options: Options, run: RunOptions): Promise<State>;
  importances(state: State, context: { features: readonly string[] }): Float64Array[];
}

/** What the definitions of the classifier and the regressor share. */
export function boosting<State extends { trees: Tree[] }>(
  start: (data: Dataset, options: Options) => Rounds<State>,
): Boosting<State> {
  return {
    schema,
    missingValues: true,
    load: loadLibrary,
    estimateMs: (rows, features, { nEstimators, maxDepth, maxBin }) =>
      MS_PER_FIT + nEstimators * maxDepth * features * (rows + 16 * maxBin) * MS_PER_VALUE_AND_LEVEL,
    fit: (data, options) => runRounds(start(data, options)),
    fitAsync: (data, options, run) => runRoundsAsync(start(data, options), run),
    // Later trees only correct earlier ones, so together they are one member.
    importances: ({ trees }, { features }) => [gainShares(trees, features.length)],
  };
}
