import type { Tensor1D, Tensor2D } from '@tensorflow/tfjs-core';
import type { Device } from '../devices/device.js';
import type { Layer } from './network.js';
import type { Options } from './options.js';

/** Standardised rows, with targets as wide as the outputs and weights that average 1 over the whole set. */
export interface Batch {
  rows: number;
  features: Float32Array;
  targets: Float32Array;
  weight: Float32Array;
}

export type Loss = 'log-loss' | 'squared-error';

/** The weighted loss of a network and its gradient. Call its methods inside `device.run`. */
export class Objective {
  constructor(
    private readonly device: Device,
    private readonly layers: readonly Layer[],
    private readonly loss: Loss,
    private readonly options: Pick<Options, 'activation' | 'alpha'>,
  ) {}

  private forward(
    parameters: Tensor1D,
    { rows, features, targets, weight }: Batch,
  ): Record<'units' | 'kernels', Tensor2D[]> & Record<'target' | 'weight', Tensor2D> {
    const { tf } = this.device;
    const units = [tf.tensor2d(features, [rows, features.length / rows])];
    const kernels = this.layers.map(({ inputs, outputs, coefficients, biases }, depth) => {
      const kernel = tf.reshape(tf.slice(parameters, coefficients, inputs * outputs), [inputs, outputs]) as Tensor2D;
      const sums = tf.add<Tensor2D>(tf.matMul(units[depth], kernel), tf.slice(parameters, biases, outputs));
      units.push(depth === this.layers.length - 1 ? sums : tf[this.options.activation](sums));
      return kernel;
    });
    return {
      units,
      kernels,
      target: tf.tensor2d(targets, [rows, targets.length / rows]),
      weight: tf.tensor2d(weight, [rows, 1]),
    };
  }

  /** The weighted sum, over the rows, of the log-loss or of half the squared error. */
  total(parameters: Tensor1D, batch: Batch): number {
    const { tf } = this.device;
    const { units, target, weight } = this.forward(parameters, batch);
    const output = units[this.layers.length];
    const losses =
      this.loss === 'log-loss'
        ? tf.mul(target, tf.sub(tf.logSumExp(output, 1, true), output))
        : tf.mul(0.5, tf.squaredDifference(output, target));
    return tf.sum(tf.mul(losses, weight)).dataSync()[0];
  }

  /** The gradient of {@link total} plus α/2 times the squared coefficients, by backpropagation. */
  gradient(parameters: Tensor1D, batch: Batch): Tensor1D {
    const { device, layers, options } = this;
    const { tf } = device;
    const { units, kernels, target, weight } = this.forward(parameters, batch);
    const output = units[layers.length];
    let error = tf.mul<Tensor2D>(tf.sub(this.loss === 'log-loss' ? tf.softmax(output) : output, target), weight);
    const pieces: Tensor1D[] = [];
    for (let depth = layers.length - 1; depth >= 0; depth--) {
      const [input, kernel] = [units[depth], kernels[depth]];
      const slopes = tf.add(device.multiply(input, error, 'first'), tf.mul(kernel, options.alpha));
      pieces.unshift(tf.reshape(slopes, [-1]) as Tensor1D, tf.sum<Tensor1D>(error, 0));
      if (depth === 0) break;
      const derivative = options.activation === 'relu' ? tf.step(input) : tf.sub(1, tf.square(input));
      error = tf.mul(device.multiply(error, kernel, 'second'), derivative);
    }
    return tf.concat(pieces);
  }
}
