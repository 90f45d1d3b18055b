import * as built from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import { describe, expect, it } from 'vitest';
import { correlationDistance, distanceOfDistances, distanceOfDistancesAsync } from '../cluster/index.js';
import {
  products,
  Random,
  runProgram,
  runProgramSync,
  simulatePaths,
  simulatePathsAsync,
  type TensorBackend,
} from '../index.js';
import {
  correlation,
  correlationAsync,
  covariance,
  covarianceAsync,
  pca,
  pcaAsync,
  type Vectors,
} from '../linalg/index.js';

const random = new Random(1);
const vectors = (count: number, length: number) =>
  Array.from({ length: count }, () => Float64Array.from({ length }, () => random.normal()));

function plainProducts(left: Vectors, right: Vectors, round = (value: number) => value): Float64Array[] {
  return left.map((a) =>
    Float64Array.from(right, (b) => {
      let sum = 0;
      for (let k = 0; k < a.length; k++) sum = round(sum + round(a[k]) * round(b[k]));
      return sum;
    }),
  );
}

function largestGap(a: Float64Array[], b: Float64Array[]): number {
  expect(a.map((row) => row.length)).toEqual(b.map((row) => row.length));
  return Math.max(...a.map((row, i) => Math.max(...row.map((value, j) => Math.abs(value - b[i][j])))));
}

describe('the float64 backend', () => {
  it.each([
    [1, 1, 1],
    [2, 7, 513],
    [485, 4, 1025],
    [100, 962, 3],
  ])('multiplies %d vectors by %d of length %d', (rows, columns, length) => {
    const [left, right] = [vectors(rows, length), vectors(columns, length)];
    expect(largestGap(runProgramSync(products(left, right)), plainProducts(left, right))).toBeLessThan(1e-11);
  });

  it('gives an exactly symmetric product across tiles, the same on threads', async () => {
    const left = vectors(500, 11);
    const result = runProgramSync(products(left, left));
    expect(largestGap(result, plainProducts(left, left))).toBeLessThan(1e-12);
    expect(result.every((row, i) => row.every((value, j) => value === result[j][i]))).toBe(true);
    const executor = threadExecutor({ workers: 2, inlineBelowMs: 0 });
    const threaded = await built.float64Backend.products(left, left, { executor }).finally(() => executor.close());
    expect(largestGap(threaded, result)).toBe(0);
  });

  it('carries nothing over from an earlier product', () => {
    const poisoned = vectors(6, 8).map((vector) => vector.fill(NaN));
    runProgramSync(products(poisoned, [...poisoned]));
    expect([...runProgramSync(products([[1, 2, 3]], [[4, 5, 6]]))[0]]).toEqual([32]);
  });
});

describe('another backend', () => {
  const backend: TensorBackend = {
    name: 'rounding',
    precision: 'float32',
    products: async (left, right) => plainProducts(left, right, Math.fround),
  };

  it('runs every workload, to float32 accuracy even under a large mean', async () => {
    const columns = vectors(8, 300).map((column) => column.map((value) => value + 1e6));
    const distance = correlationDistance(correlation(columns));
    const paths = { paths: 20, steps: 30, persistence: 0.9 };
    const gaps = [
      largestGap(await covarianceAsync(columns, { backend }), covariance(columns)),
      largestGap(await correlationAsync(columns, { backend }), correlation(columns)),
      largestGap(await distanceOfDistancesAsync(distance, { backend }), distanceOfDistances(distance)),
      largestGap([(await pcaAsync(columns, { backend })).explainedVariance], [pca(columns).explainedVariance]),
      largestGap(await simulatePathsAsync(paths, { backend }), simulatePaths(paths)),
    ];
    expect(Math.min(...gaps)).toBeGreaterThan(0);
    expect(Math.max(...gaps)).toBeLessThan(1e-5);
  });

  it('is named when it returns the wrong shape', async () => {
    const faulty = { ...backend, products: async () => [] };
    await expect(runProgram(products([[1]], [[1]]), { backend: faulty })).rejects.toThrow(/plugin "rounding"/);
  });

  it('is not called after cancellation', async () => {
    const run = { backend, signal: AbortSignal.abort() };
    await expect(runProgram(products([[1]], [[1]]), run)).rejects.toMatchObject({ code: 'cancelled' });
  });
});

describe('simulatePaths', () => {
  it('follows the recursion step by step', () => {
    const shocks = new Random(5);
    const expected = Array.from({ length: 4 }, () => {
      let value = 2;
      return Float64Array.from({ length: 50 }, () => (value = 5 + 0.8 * (value - 5) + 0.1 + 0.5 * shocks.normal()));
    });
    const options = { paths: 4, steps: 50, start: 2, level: 5, persistence: 0.8, drift: 0.1, deviation: 0.5, seed: 5 };
    expect(largestGap(simulatePaths(options), expected)).toBeLessThan(1e-12);
  });

  it('refuses more values than fit in memory', () => {
    expect(() => simulatePaths({ paths: 1e9, steps: 100 })).toThrow(/at most 2\^28/);
  });
});
