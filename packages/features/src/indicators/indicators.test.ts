import { moments } from '@afml/core/stats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose, last, normals, reference, sampleBars } from '../fixtures/market.js';
import {
  atr,
  FeatureSet,
  FracDiff,
  momentum,
  returns,
  RollingMoments,
  rollingMoments,
  rsi,
  serialCorrelation,
  Vpin,
  ZScore,
  zScore,
} from '../index.js';

const { close, rolling } = reference;

test('returns and momentum go by position', () => {
  expectClose(returns([10, 11, 12, 11, 13], { kind: 'simple' }), [NaN, 0.1, 0.090909, -0.083333, 0.181818], 1e-5);
  const prices = [0, 0.03, 0.07].map(Math.exp);
  expectClose(momentum(prices, { window: 2 }), [NaN, NaN, 0.07]);
  expectClose(momentum(prices, { window: 2, normalize: true }), [NaN, NaN, 1.4]);
});

test('rolling statistics agree with pandas and SciPy', () => {
  expectClose(Object.values(rollingMoments(returns(close), { window: 30 })).map(last), rolling.moments);
  expectClose(
    [
      zScore(close, { window: 30 }),
      serialCorrelation(returns(close), { window: 30, lag: 2 }),
      rsi(close),
      atr(reference),
    ].map(last),
    [rolling.zScore, rolling.serialCorrelation, rolling.rsi, rolling.atr],
  );
});

test('rolling moments match two passes over every window', () => {
  const property = fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (window, seed) => {
    const series = normals(100, seed);
    const { mean, deviation, skewness, kurtosis } = rollingMoments(series, { window });
    for (let end = window; end <= 100; end++) {
      const exact = moments(series.subarray(end - window, end));
      const actual = [mean, deviation, skewness, kurtosis].map((values) => values[end - 1]);
      expectClose(actual, [exact.mean, Math.sqrt(exact.variance), exact.skewness, exact.kurtosis], 1e-10, 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('the variance survives a level of 1e8, an outlier and ten million updates', () => {
  const stream = new RollingMoments({ series: 'close', window: 3, moments: ['deviation'] }).stream();
  const noisy = normals(100_000, 1, 1e3).map((value, row) => (row === 500 ? 1e15 : 1e8 + value));
  const time = new Float64Array(noisy.length);
  for (let chunk = 0; chunk < 100; chunk++) stream.push({ time, close: noisy });
  const end = Float64Array.of(1e8 + 1, 1e8 + 2, 1e8 + 3);
  const sampleVariance = last(stream.push({ time: end, close: end }).columns[0]) ** 2;
  expect((sampleVariance * 2) / 3).toBeCloseTo(2 / 3, 14);
});

test('a flat window gives the neutral value', () => {
  const series = [5, 9, 0.1, 0.1, 0.1, 0.1];
  expect(Object.values(rollingMoments(series, { window: 3 })).map(last)).toEqual([0.1, 0, 0, 3]);
  expect(
    [
      zScore(series, { window: 3 }),
      serialCorrelation(series, { window: 3 }),
      momentum(series, { window: 3, normalize: true }),
    ].map(last),
  ).toEqual([0, 0, 0]);
  expect(last(rsi([2, 2, 2], { window: 2 }))).toBe(50);
  const stalled = rsi([1, 4, 3, ...Array(3000).fill(3)], { window: 3 });
  expectClose([stalled[100], last(stalled)], [75, 50]);
});

test('a feature set refuses a feature that never gets a value', () => {
  const untraded = { ...sampleBars(80, 1), volume: new Float64Array(80) };
  expect(() => new FeatureSet([new Vpin()]).transform(untraded)).toThrow('"vpin_50" has no value');
});

test('a feature set names its columns by their options, and takes either form', () => {
  const indicators = [
    new FracDiff({ d: 0.4, cutoff: 0.01 }),
    new ZScore({ window: 20 }),
    new ZScore({ window: 20, series: 'volume' }),
  ];
  const bars = sampleBars(50, 1);
  const table = new FeatureSet(indicators).transform(bars);
  expect(table.names).toEqual(['fracDiff_0.4', 'zScore_20', 'zScore_20_of_volume']);
  expect(table.column('zScore_20_of_volume')).toEqual(zScore(bars.volume, { window: 20 }));
  expect(new FeatureSet({ indicators }).with({}).transform(bars)).toEqual(table);
});
