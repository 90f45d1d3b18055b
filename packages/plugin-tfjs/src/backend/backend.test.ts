import { Random, simulatePaths, simulatePathsAsync, type TensorBackend } from '@afml/core';
import { correlationDistance, distanceOfDistances, distanceOfDistancesAsync } from '@afml/core/cluster';
import {
  correlation,
  correlationAsync,
  covariance,
  covarianceAsync,
  dot,
  pca,
  pcaAsync,
  transpose,
  type Vectors,
} from '@afml/core/linalg';
import { tfjsBackend } from '@afml/plugin-tfjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { backends } from '../fixtures/binding.js';
import { tf } from '../fixtures/tf.js';

/** The bound that the manual states, as a share of the product of two vectors' lengths. */
const ERROR = 1e-5;

/** Heavy-tailed returns on one market factor, with deviations that differ a hundredfold. */
function returns(assets: number, length: number, mean = 0) {
  const random = new Random(assets);
  const market = Float64Array.from({ length }, () => random.normal() * Math.exp(random.normal() / 2));
  return Array.from({ length: assets }, () => {
    const [beta, size] = [2 * random.float(), 10 ** (-3 + 2 * random.float())];
    return market.map((move) => mean + size * (beta * move + random.normal()));
  });
}

function worstError(actual: Vectors, expected: Vectors, unit = (_i: number, _j: number) => 1) {
  expect([actual.length, actual[0].length]).toEqual([expected.length, expected[0].length]);
  let worst = 0;
  for (let i = 0; i < expected.length; i++) {
    for (let j = 0; j < expected[i].length; j++)
      worst = Math.max(worst, Math.abs(actual[i][j] - expected[i][j]) / unit(i, j));
  }
  return worst;
}

for (const { name, absent } of backends) {
  describe.skipIf(absent)(`on tfjs-${name}`, () => {
    let backend: TensorBackend;
    beforeAll(async () => void (backend = await tfjsBackend({ backend: name })));

    test('it says what it is', () => {
      expect(backend).toMatchObject({ name: `tfjs-${name}`, precision: 'float32', passedOver: [] });
    });

    test.each([
      [1, 1, 1],
      [3, 700, 5],
      [1030, 2, 7],
      [3, 4, 9000],
    ])('%i by %i vectors of %i small integers multiply exactly', async (rows, columns, length) => {
      const random = new Random(1);
      const [left, right] = [rows, columns].map((count) =>
        Array.from({ length: count }, () => Array.from({ length }, () => 1 + random.int(9))),
      );
      expect(
        worstError(
          await backend.products(left, right),
          left.map((a) => right.map((b) => dot(a, b))),
        ),
      ).toBe(0);
    });

    test.each([
      [600, 2520],
      [520, 4100],
      [4, 500_000],
    ])('the covariance of %i assets over %i rows is symmetric and within the bound', async (assets, length) => {
      const columns = returns(assets, length, 1e4);
      const [actual, expected] = [await covarianceAsync(columns, { backend }), covariance(columns)];
      expect(worstError(actual, expected, (i, j) => Math.sqrt(expected[i][i] * expected[j][j]))).toBeLessThan(ERROR);
      expect(worstError(actual, transpose(actual))).toBe(0);
    });

    test('correlations are within twice the bound in any unit, and a constant is uncorrelated', async () => {
      const units = [1e-100, 1e-22, 1e-9, 1, 1e22, 1e100, 0];
      const columns = returns(units.length, 5000).map((column, asset) => column.map((value) => value * units[asset]));
      expect(worstError(await correlationAsync(columns, { backend }), correlation(columns))).toBeLessThan(2 * ERROR);
    });

    test('squared distances of distances are within four times the bound, of the largest', async () => {
      const distance = correlationDistance(correlation(returns(600, 300)));
      const squared = (matrix: Float64Array[]) => matrix.map((row) => row.map((value) => value * value));
      const [actual, expected] = [
        await distanceOfDistancesAsync(distance, { backend }),
        distanceOfDistances(distance),
      ].map(squared);
      const largest = Math.max(...expected.map((row) => Math.max(...row)));
      expect(worstError(actual, expected) / largest).toBeLessThan(4 * ERROR);
    });

    test('principal variances are within the bound, of the total', async () => {
      const columns = returns(40, 2520);
      const [actual, expected] = [await pcaAsync(columns, { backend }), pca(columns)];
      const total = expected.explainedVariance.reduce((sum, value) => sum + value);
      expect(worstError([actual.explainedVariance], [expected.explainedVariance]) / total).toBeLessThan(ERROR);
      expect(Math.abs(dot(actual.components[0], expected.components[0]))).toBeCloseTo(1, 9);
    });

    test('a seed gives the same paths, within the bound, of each step’s deviation', async () => {
      const options = { paths: 2000, steps: 250, start: 1e6, deviation: 0.01, seed: 3 };
      const error = worstError(
        await simulatePathsAsync(options, { backend }),
        simulatePaths(options),
        (_, step) => 0.01 * Math.sqrt(step + 1),
      );
      expect(error).toBeLessThan(ERROR);
    });

    test('products that overlap, finish or are cancelled leave no tensor behind', async () => {
      const columns = returns(1100, 10);
      const before = tf.memory().numTensors;
      const controller = new AbortController();
      const outcomes = await Promise.allSettled([
        backend.products(columns, columns, { signal: controller.signal, onProgress: () => controller.abort() }),
        backend.products(columns, columns.slice(1)),
      ]);
      expect(outcomes).toMatchObject([{ reason: { code: 'cancelled' } }, { status: 'fulfilled' }]);
      expect(tf.memory().numTensors).toBe(before);
    });
  });
}
