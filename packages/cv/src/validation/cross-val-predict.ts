import {
  AfmlError,
  concatRows,
  defineTask,
  Frame,
  parseOptions,
  positionsWhere,
  runTasks,
  takeRows,
  type Dataset,
  type RunOptions,
  type Split,
} from '@afml/core';
import { fittingMs } from './cross-validate.js';
import { checkPredictor, splitSchema, type Predictor, type SplitOptions } from './options.js';
import { checkedSplits, inSplit } from './splits.js';

/** Out-of-sample predictions beside their truth. It can be passed as it is to `logLoss`, `confusionMatrix` and the rest. */
export interface OutOfSample {
  /** The rows of the dataset that were tested, ascending. Under k-fold, all of them. */
  readonly rows: Int32Array;
  readonly predictions: Float64Array;
  /** One column per class; none for a regressor. */
  readonly probabilities: Frame;
  readonly classes: Float64Array;
  /** What the predictions are about: for a meta-labeler, the meta-labels. */
  readonly y: Float64Array;
  /** The weights of these rows as one test set, so that they compare across folds. Zero where a primary made no call. */
  readonly weight: Float64Array;
}

interface Shared {
  estimator: Predictor;
  data: Dataset;
  splits: Split[];
}

/** `scored` is 1 for the rows that the model is to be scored on. */
type Part = Omit<OutOfSample, 'weight'> & { readonly scored: Uint8Array };

export const predictSplitTask = defineTask({
  id: 'cv-predict-split',
  module: import.meta.url,
  run: ({ estimator, data, splits }: Shared, split: number): Part =>
    inSplit(split, () => {
      const rows = splits[split].test;
      const model = estimator.fit(data.take(splits[split].train));
      const given = data.take(rows);
      const test = model.scoringTarget(given);
      return {
        rows,
        predictions: model.predict(test.X),
        probabilities: model.kind === 'classifier' ? model.predictProba(test.X) : new Frame([], [], test.rows),
        classes: model.fitted.classes,
        y: test.y,
        scored: Uint8Array.from(test.weight, (weight) => Number(weight > 0 || test === given)),
      };
    }),
});

/** For path j and each row, the place of its j-th prediction when all the splits' test rows are laid end to end. */
function pathPlaces(splits: readonly Split[], rows: number): Int32Array[] {
  const paths: Int32Array[] = [];
  const timesTested = new Int32Array(rows);
  concatRows(splits.map(({ test }) => test)).forEach((row, place) => {
    (paths[timesTested[row]++] ??= new Int32Array(rows).fill(-1))[row] = place;
  });
  return paths.map((places) =>
    takeRows(
      places,
      positionsWhere(rows, (row) => places[row] >= 0),
    ),
  );
}

function pooledWeights(
  data: Dataset,
  { rows, y, classes, scored }: Pick<Part, 'rows' | 'y' | 'classes' | 'scored'>,
): Float64Array {
  const places = positionsWhere(rows.length, (place) => scored[place] === 1);
  // Weighting needs no features, so they are not copied.
  const kept = data.withFeatures(data.X.select([])).take(takeRows(rows, places));
  const weight = new Float64Array(rows.length);
  kept
    .withTarget(takeRows(y, places), classes)
    .sampleWeights()
    .forEach((value, i) => (weight[places[i]] = value));
  return weight;
}

async function predictPaths(shared: Shared, paths: readonly Int32Array[], run: RunOptions): Promise<OutOfSample[]> {
  const { estimator, data, splits } = shared;
  const estimatedMs = fittingMs(estimator, splits, data.X.names.length);
  const parts = await runTasks(predictSplitTask, { shared, inputs: [...splits.keys()], estimatedMs }, run);
  const [
    {
      classes,
      probabilities: { names },
    },
  ] = parts;
  const rows = concatRows(parts.map((part) => part.rows));
  const [predictions, y] = (['predictions', 'y'] as const).map((column) =>
    concatRows(parts.map((part) => part[column])),
  );
  const scored = concatRows(parts.map((part) => part.scored));
  const columns = names.map((name) => concatRows(parts.map((part) => part.probabilities.column(name))));
  const probabilities = new Frame(names, columns, rows.length);
  return paths.map((places) => {
    const truth = { rows: takeRows(rows, places), classes, y: takeRows(y, places) };
    return {
      ...truth,
      predictions: takeRows(predictions, places),
      probabilities: probabilities.take(places),
      weight: pooledWeights(data, { ...truth, scored: takeRows(scored, places) }),
    };
  });
}

/** Each row's prediction by the model that was trained without it, in the dataset's row order. */
export async function crossValPredict(
  estimator: Predictor,
  data: Dataset,
  options: SplitOptions = {},
): Promise<OutOfSample> {
  checkPredictor(estimator);
  const { cv, ...run } = parseOptions(splitSchema, options, 'crossValPredict');
  const splits = checkedSplits(await cv.ready(), data);
  const paths = pathPlaces(splits, data.rows);
  if (paths.length > 1) {
    throw new AfmlError('bad-option', `${cv.id} predicts a row ${paths.length} times`, {
      option: 'cv',
      remedy: 'Call crossValPredictPaths, which gives one set of predictions per path',
    });
  }
  return (await predictPaths({ estimator, data, splits }, paths, run))[0];
}

/**
 * One set of out-of-sample predictions per backtest path (§12.4.1): path j holds each row's prediction from the j-th
 * split that tests it. These are the paths of `CombinatorialPurgedKFold`; other splitters have one.
 */
export async function crossValPredictPaths(
  estimator: Predictor,
  data: Dataset,
  options: SplitOptions = {},
): Promise<OutOfSample[]> {
  checkPredictor(estimator);
  const { cv, ...run } = parseOptions(splitSchema, options, 'crossValPredictPaths');
  const splits = checkedSplits(await cv.ready(), data);
  return predictPaths({ estimator, data, splits }, pathPlaces(splits, data.rows), run);
}
