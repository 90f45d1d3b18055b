import { frame, Random } from '@afml/core';
import { describe, expect, test } from 'vitest';
import { openDevice } from '../devices/open.js';
import { backends } from '../fixtures/binding.js';
import { adamState, adamStep } from './adam.js';
import { layersOf, type Network, outputsOf } from './network.js';
import { type Loss, Objective } from './objective.js';

const random = new Random(1);
const draws = (length: number) => Float32Array.from({ length }, () => random.normal());
const sizes = [2, 4, 3, 2];
const layers = layersOf(sizes);
const parameters = draws(35);
const batch = {
  rows: 4,
  features: draws(8),
  targets: Float32Array.of(1, 0, 0, 1, 0, 1, 1, 0),
  weight: Float32Array.of(0.5, 2, 0.25, 1.25),
};
const X = frame([0, 2, 4, 6].map((at) => [...batch.features.subarray(at, at + 2)]));

/** The loss by its definition, in float64, from the outputs that predictions use. */
function plainLoss(values: Float64Array, loss: Loss, activation: 'relu' | 'tanh', alpha: number) {
  const inputs = [0, 1].map(() => ({ centre: 0, factor: 1 }));
  const outputs = outputsOf({ inputs, sizes, parameters: values } as unknown as Network, X, activation);
  const penalty = layers
    .flatMap(({ coefficients, biases }) => [...values.subarray(coefficients, biases)])
    .reduce((sum, value) => sum + value ** 2, 0);
  return batch.weight.reduce(
    (sum, weight, row) => {
      const normaliser = Math.log(Math.exp(outputs[0][row]) + Math.exp(outputs[1][row]));
      const [first, second] = outputs.map((column, output) => {
        const target = batch.targets[2 * row + output];
        return loss === 'log-loss' ? target * (normaliser - column[row]) : (column[row] - target) ** 2 / 2;
      });
      return sum + weight * (first + second);
    },
    (alpha * penalty) / 2,
  );
}

for (const { name, absent } of backends) {
  describe.skipIf(absent)(`on tfjs-${name}`, () => {
    test.each([
      ['log-loss', 'relu'],
      ['log-loss', 'tanh'],
      ['squared-error', 'relu'],
      ['squared-error', 'tanh'],
    ] as const)('the gradient of %s through %s matches finite differences', async (loss, activation) => {
      const { device } = await openDevice(name);
      const objective = new Objective(device, layers, loss, { activation, alpha: 0.3 });
      const moved = (index: number, by: number) =>
        plainLoss(
          Float64Array.from(parameters, (value, at) => value + (at === index ? by : 0)),
          loss,
          activation,
          0.3,
        );
      device.run(() => {
        const tensor = device.tf.tensor1d(parameters);
        expect(objective.total(tensor, batch)).toBeCloseTo(
          plainLoss(Float64Array.from(parameters), loss, activation, 0),
          3,
        );
        const expected = Array.from(parameters, (_, index) =>
          expect.closeTo((moved(index, 1e-6) - moved(index, -1e-6)) / 2e-6, 3),
        );
        expect(objective.gradient(tensor, batch).arraySync()).toEqual(expected);
      });
    });

    test('under a steady gradient, each step of Adam is as long as the rate', async () => {
      const { device } = await openDevice(name);
      const { tf } = device;
      const reached = device.run(() =>
        [1, 2, 3]
          .reduce(
            (state, step) => adamStep(tf, state, tf.tensor1d([5, -0.5]), step, 0.1),
            adamState(tf, Float32Array.of(1, 1)),
          )
          .parameters.arraySync(),
      );
      expect(reached).toEqual([expect.closeTo(0.7, 4), expect.closeTo(1.3, 4)]);
    });
  });
}
