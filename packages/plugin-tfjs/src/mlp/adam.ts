import type { Tensor1D } from '@tensorflow/tfjs-core';
import type { Tf } from '../devices/runtime.js';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-7;

/** The parameters, with the moving averages of their gradient and of its square. */
type AdamState = Record<'parameters' | 'mean' | 'square', Tensor1D>;

export function adamState(tf: Tf, parameters: Float32Array): AdamState {
  const zeros = (): Tensor1D => tf.tensor1d(new Float32Array(parameters.length));
  return { parameters: tf.tensor1d(parameters), mean: zeros(), square: zeros() };
}

/** Step number `step`, from 1, of Adam (Kingma and Ba, 2015), with the bias corrections folded into the step size. */
export function adamStep(tf: Tf, state: AdamState, gradient: Tensor1D, step: number, rate: number): AdamState {
  const blend = (old: Tensor1D, latest: Tensor1D, decay: number): Tensor1D =>
    tf.add(latest, tf.mul(tf.sub(old, latest), decay));
  const mean = blend(state.mean, gradient, MEAN_DECAY);
  const square = blend(state.square, tf.square(gradient), SQUARE_DECAY);
  const size = (rate * Math.sqrt(1 - SQUARE_DECAY ** step)) / (1 - MEAN_DECAY ** step);
  const change = tf.div(tf.mul(mean, size), tf.add(tf.sqrt(square), EPSILON));
  return { parameters: tf.sub(state.parameters, change), mean, square };
}
