import { expect, it } from 'vitest';
import reference from './fixtures/reference.json' with { type: 'json' };
import { correlation, ewmState, ewmUpdate, ewmVariance, median, moments, quantile, sum, variance } from './index.js';

it('sums small terms beside large ones', () => {
  expect(sum([1, 1e100, 1, -1e100])).toBe(2);
  expect(sum([1, Infinity])).toBe(Infinity);
});

it('keeps the variance of values far from zero', () => {
  expect(variance([1e8 + 1, 1e8 + 2, 1e8 + 3], { ddof: 0 })).toBeCloseTo(2 / 3, 12);
});

it('gives a constant series exactly no variance and no correlation', () => {
  expect(variance([0.1, 0.1, 0.1])).toBe(0);
  expect(correlation([0.1, 0.1, 0.1], [1, 2, 3])).toBeNaN();
  expect(correlation([1, 2, 3], [1, 3, 2])).toBeCloseTo(0.5, 14);
});

it('reports population skewness and raw kurtosis', () => {
  const { skewness, kurtosis } = moments([3, 2, -4, 3, 2, 1, 3, 2]);
  expect(skewness).toBeCloseTo(-1.883624, 6);
  expect(kurtosis).toBeCloseTo(5.155125, 6);
});

it('orders numerically, interpolates, and does not skip NaN', () => {
  expect(median([10, 9, 1])).toBe(9);
  expect(quantile([4, 1, 3, 2], 0.25)).toBe(1.75);
  expect([median([1, NaN, 3]), median([])]).toEqual([NaN, NaN]);
});

it("matches pandas' exponentially weighted mean and variance", () => {
  const state = ewmState({ span: 5 });
  reference.ewm.values.forEach((value, i) => {
    expect(ewmUpdate(state, value)).toBeCloseTo(reference.ewm.mean[i], 13);
    if (i === 0) expect(ewmVariance(state)).toBeNaN();
    else expect(ewmVariance(state)).toBeCloseTo(reference.ewm.variance[i - 1], 13);
  });
});
