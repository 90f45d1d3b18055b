import { AfmlError, type Dataset, Random, type Rounds } from '@afml/core';
import { trainingDevice } from '../devices/open.js';
import { adamState, adamStep } from './adam.js';
import type { Holdout } from './holdout.js';
import { initialParameters, layersOf, type Network } from './network.js';
import { type Batch, type Loss, Objective } from './objective.js';
import type { Options } from './options.js';
import { type Scaling, scalingOf } from './scaling.js';

export interface Problem extends Holdout {
  loss: Loss;
  /** The outputs before training. */
  baseline: number[];
  target(row: number, output: number): number;
}

const VALIDATION_BATCH = 4096;

/** Batches of `rows`, in their present order. */
function* batches(
  data: Dataset,
  inputs: Scaling[],
  problem: Problem,
  rows: Int32Array,
  size: number,
): Generator<Batch> {
  const { columns } = data.X;
  const outputs = problem.baseline.length;
  const weights = data.sampleWeights();
  const meanWeight = rows.reduce((total, row) => total + weights[row], 0) / rows.length;
  for (let from = 0; from < rows.length; from += size) {
    const chosen = rows.subarray(from, from + size);
    const features = new Float32Array(chosen.length * inputs.length);
    const targets = new Float32Array(chosen.length * outputs);
    const weight = new Float32Array(chosen.length);
    chosen.forEach((row, at) => {
      for (let i = 0; i < inputs.length; i++)
        features[at * inputs.length + i] = (columns[i][row] - inputs[i].centre) * inputs[i].factor;
      for (let j = 0; j < outputs; j++) targets[at * outputs + j] = problem.target(row, j);
      weight[at] = weights[row] / meanWeight;
    });
    yield { rows: chosen.length, features, targets, weight };
  }
}

function checkedParameters(parameters: Float32Array): Float32Array {
  if (parameters.every(Number.isFinite)) return parameters;
  throw new AfmlError('bad-option', 'Training diverged', {
    plugin: '@afml/plugin-tfjs',
    remedy: 'Lower learningRateInit or alpha',
  });
}

/** The weighted training loop, which `model.fit` in TensorFlow.js does not offer. */
export function* train(data: Dataset, problem: Problem, options: Options): Rounds<Network> {
  if (data.X.names.length === 0) {
    throw new AfmlError('bad-input', 'There are no features to learn from', {
      plugin: '@afml/plugin-tfjs',
      remedy: 'Give X at least one column',
    });
  }
  const device = trainingDevice(options.backend);
  const { tf } = device;
  const { validation, baseline } = problem;
  const order = problem.train.slice();
  const inputs = data.X.columns.map((column) => scalingOf(column, data.sampleWeights(), order));
  const sizes = [inputs.length, ...options.hiddenLayerSizes, baseline.length];
  const layers = layersOf(sizes);
  const objective = new Objective(device, layers, problem.loss, options);
  const random = new Random(options.seed);

  let best = { parameters: initialParameters(layers, baseline, random), bestIteration: 0 };
  let state = device.run(() => adamState(tf, best.parameters));
  let steps = 0;
  const descend = (): void => {
    for (const batch of batches(data, inputs, problem, random.shuffle(order), options.batchSize)) {
      const previous = state;
      state = tf.tidy(() =>
        adamStep(tf, previous, objective.gradient(previous.parameters, batch), ++steps, options.learningRateInit),
      );
      // Kept, so that the state outlives the scope that a pass runs in.
      for (const tensor of Object.values(state)) tf.keep(tensor);
      tf.dispose(previous);
    }
  };
  const heldOutLoss = (): number => {
    let total = 0;
    for (const batch of batches(data, inputs, problem, validation, VALIDATION_BATCH))
      total += tf.tidy(() => objective.total(state.parameters, batch));
    return total / validation.length;
  };

  try {
    const losses = options.earlyStopping ? [device.run(heldOutLoss)] : [];
    let lastGain = 0;
    for (let pass = 1; pass <= options.maxIter; pass++) {
      device.run(descend);
      const parameters = checkedParameters(state.parameters.dataSync<'float32'>());
      const gain = options.earlyStopping
        ? losses[best.bestIteration] - (losses[pass] = device.run(heldOutLoss))
        : Infinity;
      if (gain > 0) best = { parameters, bestIteration: pass };
      if (gain > options.tol) lastGain = pass;
      yield { done: pass, total: options.maxIter };
      if (pass - lastGain >= options.nIterNoChange) break;
    }
    return { inputs, sizes, ...best, backend: device.name, validationLoss: Float64Array.from(losses) };
  } finally {
    tf.dispose(state);
  }
}
