import { type Dataset, type Rounds, type RunOptions, runRounds, runRoundsAsync } from '@afml/core';
import type { BackendName } from '../devices/names.js';
import { layersOf, type Network } from './network.js';
import { type Options, schema } from './options.js';

export interface TrainingRecord {
  /** Where it was trained. */
  backend: `tfjs-${BackendName}`;
  /** The held-out loss before training and after each pass. Empty without early stopping. */
  validationLoss: Float64Array;
  /** The pass that was kept. 0 means that none beat the base rate on the held-out rows. */
  bestIteration: number;
}

interface Perceptron<State> {
  schema: typeof schema;
  estimateMs(rows: number, features: number, options: Options): number;
  fit(data: Dataset, options: Options): State;
  fitAsync(data: Dataset, options: Options, run: RunOptions): Promise<State>;
  details(state: State): TrainingRecord;
}

const MS_PER_STEP = 2;
const MS_PER_ROW_AND_PARAMETER = 5e-7;
const USUAL_PASSES = 30;

function estimateMs(rows: number, features: number, options: Options): number {
  const parameters = layersOf([features, ...options.hiddenLayerSizes, 1]).reduce((_, { biases }) => biases, 0);
  const passes = options.earlyStopping ? Math.min(options.maxIter, USUAL_PASSES) : options.maxIter;
  return passes * (Math.ceil(rows / options.batchSize) * MS_PER_STEP + rows * parameters * MS_PER_ROW_AND_PARAMETER);
}

/** What the definitions of the classifier and the regressor share. */
export function perceptron<State extends Network>(
  start: (data: Dataset, options: Options) => Rounds<State>,
): Perceptron<State> {
  return {
    schema,
    estimateMs,
    fit: (data, options) => runRounds(start(data, options)),
    fitAsync: (data, options, run) => runRoundsAsync(start(data, options), run),
    details: ({ backend, validationLoss, bestIteration }) => ({
      backend: `tfjs-${backend}`,
      validationLoss,
      bestIteration,
    }),
  };
}
