import { type Dataset, defineClassifier, distinctSorted, type Rounds } from '@afml/core';
import { openTrainingDevice } from '../devices/open.js';
import { holdOut } from './holdout.js';
import { type Network, outputsOf } from './network.js';
import type { Options } from './options.js';
import { perceptron } from './perceptron.js';
import { train } from './train.js';

export interface ClassifierState extends Network {
  /** The class of each output. Any other had no weight, and has a probability of 0. */
  seen: Float64Array;
}

/** Rows credited to each class, so that one which occurs only among the held-out rows has a finite loss. */
const PSEUDO_COUNT = 0.5;

function* trainClasses(data: Dataset, options: Options): Rounds<ClassifierState> {
  const { y } = data;
  const weight = data.sampleWeights();
  const holdout = holdOut(data, options);
  const seen = distinctSorted(y.filter((_, row) => weight[row] > 0));
  const totals = Array.from(seen, (label) =>
    holdout.train.reduce((total, row) => total + (y[row] === label ? weight[row] : 0), 0),
  );
  const meanWeight = totals.reduce((sum, total) => sum + total) / holdout.train.length;
  const baseline = totals.map((total) => Math.log((total / meanWeight + PSEUDO_COUNT) / holdout.train.length));
  const target = (row: number, output: number): number => Number(y[row] === seen[output]);
  return { ...(yield* train(data, { ...holdout, loss: 'log-loss', baseline, target }, options)), seen };
}

const Definition = defineClassifier({
  id: '@afml/plugin-tfjs/mlp-classifier',
  version: 1,
  description: 'A multilayer perceptron on weighted log-loss, stopped early on a purged split',
  module: import.meta.url,
  ...perceptron(trainClasses),
  predictProba(state, X, { classes, options }) {
    const scores = outputsOf(state, X, options.activation);
    for (let row = 0; row < X.rows; row++) {
      const highest = scores.reduce((most, score) => Math.max(most, score[row]), -Infinity);
      const total = scores.reduce((sum, score) => sum + (score[row] = Math.exp(score[row] - highest)), 0);
      for (const score of scores) score[row] /= total;
    }
    return Array.from(classes, (label) => scores[state.seen.indexOf(label)] ?? new Float64Array(X.rows));
  },
});

/**
 * A multilayer perceptron on weighted log-loss, trained by Adam. It standardises its own features, and keeps the pass
 * that did best on the latest rows, which are held out and purged. Await `ready()` before `fit`.
 */
export class MlpClassifier extends Definition {
  // A definition's `load` sees no options, and the backend is one.
  override async ready(): Promise<this> {
    await openTrainingDevice(this.options.backend);
    return this;
  }
}
