import { expect, it } from 'vitest';
import { normalReturns } from '../fixtures/markets.js';
import {
  adjustedSharpeRatio,
  equityCurve,
  informationRatio,
  maxDrawdown,
  probabilisticSharpeRatio,
  probabilityOfBacktestOverfitting,
  sharpeRatio,
  sortinoRatio,
} from '../index.js';

const returns = [0.03, 0.02, -0.04, 0.03, 0.02, 0.01, 0.03, 0.02];

it('divides by n − 1, and annualises only when told the period', () => {
  expect(sharpeRatio(returns)).toBeCloseTo(0.643796, 6);
  expect(sharpeRatio(returns, { periodsPerYear: 4 })).toBeCloseTo(2 * 0.643796, 5);
  expect(sharpeRatio(returns, { periodsPerYear: 4, riskFree: 0.06 })).toBeCloseTo(0, 12);
});

it('averages shortfalls over all periods in the Sortino ratio', () => {
  expect(sortinoRatio(returns)).toBeCloseTo(0.015 / (0.04 / Math.sqrt(8)), 12);
  expect(sortinoRatio([0.01, 0.02, 0.03])).toBeNaN();
});

it('measures the information ratio on the difference from the benchmark', () => {
  expect(informationRatio([NaN, 0.02, 0.05, 0.01], [0.5, 0.01, 0.03, -0.02])).toBeCloseTo(2, 12);
});

it('takes back the Sharpe ratio that smoothing adds', () => {
  const raw = normalReturns(20_000, { mean: 0.001 });
  const smoothed = raw.subarray(1).map((value, i) => (value + raw[i]) / 2);
  expect(sharpeRatio(smoothed) / sharpeRatio(raw)).toBeCloseTo(Math.SQRT2, 1);
  expect(adjustedSharpeRatio(smoothed, { lags: 40 }) / sharpeRatio(raw)).toBeCloseTo(1, 1);
  // 1, 2, 3, 4 has a first autocorrelation of 1/4, so Lo's factor for two periods is 2 / √2.5.
  expect(adjustedSharpeRatio([1, 2, 3, 4], { periodsPerYear: 2, lags: 1 })).toBeCloseTo(Math.sqrt(6), 12);
});

it.each([sharpeRatio, adjustedSharpeRatio, sortinoRatio])('gives no score to constant or too few returns', (ratio) => {
  const constantGrowth = Array.from({ length: 50 }, (_, i) => 1.001 ** (i + 1) / 1.001 ** i - 1);
  for (const values of [[], [0.1], [0.1, -0.01], [0, 0, 0, 0], [0.1, 0.1, 0.1], constantGrowth]) {
    expect(ratio(values)).toBeNaN();
  }
  expect(ratio([NaN, ...returns])).toBe(ratio(returns));
  expect(() => ratio([...returns, NaN])).toThrow(/returns\[8\] is NaN/);
});

it('refuses equity and growth factors as returns, but not the returns on cash or a run of good years', () => {
  const noise = normalReturns(100);
  for (const values of [equityCurve(noise), noise.map((value) => 1 + value)]) {
    for (const score of [sharpeRatio, sortinoRatio, probabilisticSharpeRatio])
      expect(() => score(values)).toThrow(/looks like prices/);
    expect(() => informationRatio(noise, values.subarray(0, 100))).toThrow(/benchmark looks like prices/);
    expect(() => maxDrawdown({ returns: values })).toThrow(/looks like prices/);
    expect(() => probabilityOfBacktestOverfitting([values, values])).toThrow(/looks like prices/);
  }
  expect(sharpeRatio(noise.map((value) => 1e-4 * (1 + value)))).toBeGreaterThan(0);
  expect(sharpeRatio([0.11, 0.12, 0.13])).toBeCloseTo(12, 9);
});
