import type { Frame, Random } from '@afml/core';
import type { BackendName } from '../devices/names.js';
import type { Options } from './options.js';
import type { Scaling } from './scaling.js';

/** A fitted network, as plain data. */
export interface Network {
  inputs: Scaling[];
  /** The units in each layer, from the inputs to the outputs. */
  sizes: number[];
  /** For each layer, its coefficients, one input after another, and then its biases. */
  parameters: Float32Array;
  backend: BackendName;
  /** The held-out loss before training and after each pass. Empty without early stopping. */
  validationLoss: Float64Array;
  /** The pass whose parameters these are. */
  bestIteration: number;
}

/** Where a layer's coefficients and biases start among the parameters. */
export interface Layer {
  inputs: number;
  outputs: number;
  coefficients: number;
  biases: number;
}

export function layersOf(sizes: readonly number[]): Layer[] {
  let end = 0;
  return sizes.slice(1).map((outputs, index) => {
    const layer = { inputs: sizes[index], outputs, coefficients: end, biases: end + sizes[index] * outputs };
    end = layer.biases + outputs;
    return layer;
  });
}

/** Glorot's uniform draws, but for the last layer, which starts at zero: untrained, the network predicts `baseline`. */
export function initialParameters(layers: readonly Layer[], baseline: readonly number[], random: Random): Float32Array {
  const last = layers[layers.length - 1];
  const parameters = new Float32Array(last.biases + last.outputs);
  for (const { inputs, outputs, coefficients, biases } of layers.slice(0, -1)) {
    const bound = Math.sqrt(6 / (inputs + outputs));
    for (let at = coefficients; at < biases + outputs; at++) parameters[at] = bound * (2 * random.float() - 1);
  }
  parameters.set(baseline, last.biases);
  return parameters;
}

/**
 * The outputs, one column each. They are taken in float64 and a row at a time, so that neither the backend nor the
 * other rows of a batch can change a prediction: a live signal equals the researched one.
 */
export function outputsOf(network: Network, X: Frame, activation: Options['activation']): Float64Array[] {
  const { inputs: scalings, sizes, parameters } = network;
  const layers = layersOf(sizes);
  const units = sizes.map((size) => new Float64Array(size));
  const result = Array.from(units[layers.length], () => new Float64Array(X.rows));
  for (let row = 0; row < X.rows; row++) {
    for (let i = 0; i < scalings.length; i++)
      units[0][i] = (X.columns[i][row] - scalings[i].centre) * scalings[i].factor;
    for (let depth = 0; depth < layers.length; depth++) {
      const { inputs, outputs, coefficients, biases } = layers[depth];
      const [before, after] = [units[depth], units[depth + 1]];
      for (let j = 0; j < outputs; j++) {
        let sum = parameters[biases + j];
        for (let i = 0; i < inputs; i++) sum += before[i] * parameters[coefficients + i * outputs + j];
        if (depth === layers.length - 1) result[j][row] = sum;
        else after[j] = activation === 'relu' ? Math.max(sum, 0) : Math.tanh(sum);
      }
    }
  }
  return result;
}
