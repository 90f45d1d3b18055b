import { type Dataset, defineRegressor, type Rounds } from '@afml/core';
import { openTrainingDevice } from '../devices/open.js';
import { holdOut } from './holdout.js';
import { type Network, outputsOf } from './network.js';
import type { Options } from './options.js';
import { perceptron } from './perceptron.js';
import { scalingOf } from './scaling.js';
import { train } from './train.js';

export interface RegressorState extends Network {
  centre: number;
  scale: number;
}

function* trainValues(data: Dataset, options: Options): Rounds<RegressorState> {
  const holdout = holdOut(data, options);
  const { centre, factor } = scalingOf(data.y, data.sampleWeights(), holdout.train);
  const target = (row: number): number => (data.y[row] - centre) * factor;
  const network = yield* train(data, { ...holdout, loss: 'squared-error', baseline: [0], target }, options);
  return { ...network, centre, scale: factor > 0 ? 1 / factor : 0 };
}

const Definition = defineRegressor({
  id: '@afml/plugin-tfjs/mlp-regressor',
  version: 1,
  description: 'A multilayer perceptron on weighted squared error, stopped early on a purged split',
  module: import.meta.url,
  ...perceptron(trainValues),
  predict: (state, X, { options }) =>
    outputsOf(state, X, options.activation)[0].map((output) => state.centre + state.scale * output),
});

/** The form of `MlpClassifier` that minimises weighted squared error. It standardises the target too. */
export class MlpRegressor extends Definition {
  override async ready(): Promise<this> {
    await openTrainingDevice(this.options.backend);
    return this;
  }
}
