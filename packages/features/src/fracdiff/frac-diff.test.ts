import { sum } from '@afml/core/stats';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose, normals, walk } from '../fixtures/market.js';
import { adfTest, autoFracDiff, expandingFracDiff, fracDiff, fracDiffWeights, minimumD, zScore } from '../index.js';

const weightedSums = (series: Float64Array, weights: Float64Array) =>
  series.map((_, t) => weights.reduce((total, weight, k) => total + weight * (series[t - k] ?? NaN), 0));

describe('fixed-width fractional differentiation', () => {
  test('waits for a full window', () => {
    expect([...fracDiffWeights({ d: 0.5, cutoff: 0.05 })]).toEqual([1, -0.5, -0.125, -0.0625]);
    expect([...fracDiff([1, 2, 4, 8, 16], { d: 0.5, cutoff: 0.05 })]).toEqual([NaN, NaN, NaN, 5.6875, 11.375]);
  });

  test('takes its width from d and the cutoff alone', () => {
    const widths = (cutoff: number) => [0.1, 0.2, 0.4, 0.6].map((d) => fracDiffWeights({ d, cutoff }).length);
    expect(widths(1e-5)).toEqual([4076, 3382, 1458, 590]);
    expect(widths(0.01)).toEqual([8, 11, 11, 9]);
    expect(() => fracDiff(walk(1000, 1), { d: 0.4 })).toThrow(/1458 .* 1000/);
    expect(() => fracDiffWeights({ d: 0.1, cutoff: 1e-15 })).toThrow('Raise the cutoff');
  });

  test('is the series at d = 0 and its changes at d = 1', () => {
    expect([...fracDiff([3, 5, 4], { d: 0 })]).toEqual([3, 5, 4]);
    expect([...fracDiff([3, 5, 4], { d: 1 })]).toEqual([NaN, 2, -1]);
  });

  test('matches the plain sum at every length and width, on a level of 1e8', () => {
    const sizes = fc.property(
      fc.constantFrom(1e-2, 1e-3, 1e-4, 1e-5),
      fc.integer({ min: 0, max: 4000 }),
      (cutoff, extra) => {
        const weights = fracDiffWeights({ d: 0.55, cutoff });
        const series = walk(weights.length + extra, extra).map((value) => 1e8 + value);
        expectClose(fracDiff(series, { d: 0.55, cutoff }), weightedSums(series, weights), 1e-14, 1e8);
      },
    );
    fc.assert(sizes, { seed: 1, numRuns: 20 });
  });

  test('leaves a flat stretch exactly flat', () => {
    const series = walk(6000, 2).fill(7.3, 2000, 4000);
    const scores = zScore(fracDiff(series, { cutoff: 1e-4 }), { window: 10 });
    expect(new Set(scores.subarray(2400, 4000))).toEqual(new Set([0]));
  });
});

describe('expanding fractional differentiation', () => {
  test('uses every earlier value', () => {
    expectClose(expandingFracDiff([1, 2, 4, 8], { d: 0.5 }), [1, 1.5, 2.875, 5.6875]);
    const series = walk(1458, 3);
    expect(expandingFracDiff(series, { d: 0.4 })[1457]).toBeCloseTo(fracDiff(series, { d: 0.4 })[1457], 10);
  });

  test('skips rows until the missing weight is within the tolerance', () => {
    // The absolute weights total 2, and the first three are 1, 0.5 and 0.125.
    expectClose(expandingFracDiff([1, 2, 4, 8], { d: 0.5, tolerance: 0.2 }), [NaN, NaN, 2.875, 5.6875]);
  });
});

describe('the search for d', () => {
  test("the book's single lag passes most random walks, and lags chosen by AIC far fewer", () => {
    const filtered = Array.from({ length: 100 }, (_, seed) => fracDiff(walk(3700, seed), { d: 0.4, cutoff: 0.01 }));
    const passes = (lags: number | 'aic') =>
      filtered.filter((series) => adfTest(series, { lags }).pValue < 0.05).length;
    expect(sum(fracDiffWeights({ d: 0.4, cutoff: 0.01 }))).toBeCloseTo(0.264, 3);
    expect(passes(1)).toBeGreaterThan(75);
    expect(passes(30)).toBeLessThan(14);
    expect(passes('aic')).toBeLessThan(passes(1) / 4);
  });

  test('reports the first d that passes, with the filter that was tested', () => {
    const series = walk(2000, 4);
    const { table, ...found } = minimumD(series, { maxWidth: 200 });
    expect(found).toEqual(table.find(({ passed }) => passed));
    expect(found.d).toBeGreaterThan(0);
    expect(Math.max(...table.map(({ width }) => width))).toBe(200);
    const filter = { d: found.d, cutoff: found.cutoff };
    expect(adfTest(fracDiff(series, filter))).toMatchObject({ statistic: found.statistic, lags: found.lags });
    expect(found.weightSum).toBeCloseTo(sum(fracDiffWeights(filter)), 12);
    expect(table[0].correlation).toBeCloseTo(1, 12);
    expect(Math.abs(table[20].correlation)).toBeLessThan(0.15);
  });

  test('leaves a stationary series alone, and says when nothing passes', () => {
    expect(minimumD(normals(500, 5))).toMatchObject({ d: 0, passed: true });
    expect(minimumD(new Float64Array(100))).toMatchObject({ d: 1, passed: false });
  });

  test('refuses a given cutoff whose window does not fit', () => {
    expect(() => minimumD(walk(500, 6), { cutoff: 1e-5 })).toThrow(/window of \d+ at d = 0.05.* 500/);
  });

  test('looks at the opening stretch only', () => {
    const series = walk(900, 7);
    const { d, cutoff } = minimumD(series, { opening: 400 });
    expect(minimumD(series.subarray(0, 400))).toMatchObject({ d, cutoff });
    expectClose(autoFracDiff(series, { opening: 400 }), fracDiff(series, { d, cutoff }).fill(NaN, 0, 400));
  });
});

test('the expanding filter at d = 1 gives exactly the changes', () => {
  const logs = Float64Array.from({ length: 3000 }, (_, row) => Math.log(100 + ((row >> 2) % 7)));
  expect(expandingFracDiff(logs, { d: 1 })).toEqual(logs.map((value, row) => value - (logs[row - 1] ?? 0)));
});
