import {
  Catalog,
  concatRows,
  concatTables,
  decodeContainer,
  encodeContainer,
  sliceTable,
  takeTable,
  type Indicator,
} from '@afml/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { expectClose, sampleBars } from './fixtures/market.js';
import { NearestMean } from './fixtures/nearest-mean.js';
import * as features from './index.js';

const { auditLookAhead, components } = features;
const bars = sampleBars(300, 1);
const returns = new features.Returns();
const calls = { time: [20_500, 90_000, 200_000], columns: { call: [1, -1, 1] }, fillValue: 0 };

const primaries: Indicator[] = [
  new features.MovingAverageCrossover({ fast: 3, slow: 10 }),
  new features.BollingerReversion({ window: 10, width: 1.5 }),
  new features.BollingerReversion({ window: 10, width: 1.5, hold: true }),
  new features.Breakout({ window: 10 }),
  new features.Breakout({ window: 10, hold: true }),
  new features.KnownColumns({ ...calls, maxAge: '30s' }),
];

const indicators: Indicator[] = [
  ...primaries,
  new features.FracDiff({ cutoff: 1e-3 }),
  new features.ExpandingFracDiff({ tolerance: 0.2 }),
  new features.AutoFracDiff({ opening: 60, grid: [0.2, 0.6, 1] }),
  new features.RollingAdf({ window: 30, maxLags: 2 }),
  new features.Sadf({ minLength: 20 }),
  new features.Sadf({ minLength: 20, maxLength: 30, lags: 2, regression: 'ct' }),
  new features.QuantileAdf({ minLength: 20, maxLength: 40 }),
  new features.ConditionalAdf({ minLength: 20, maxLength: 40 }),
  new features.MartingaleTest({ minLength: 20, maxLength: 40, model: 'power' }),
  new features.ChuStinchcombeWhite({ maxLength: 40 }),
  new features.SupremumChow({ minLength: 20, maxLength: 40 }),
  new features.RollingBrownDurbinEvans({ window: 20, regressors: ['volume'] }),
  new features.BinaryEncoding(),
  new features.QuantileEncoding({ history: 20 }),
  new features.SigmaEncoding({ history: 20 }),
  new features.RollingEntropy({ window: 20, wordLength: 2 }),
  new features.RollingEntropy({ window: 20, estimator: 'lempelZiv' }),
  new features.RollingEntropy({ window: 21, estimator: 'kontoyiannis' }),
  new features.RollingEntropy({ window: 20, estimator: 'kontoyiannis', lookback: 4 }),
  new features.FeatureEntropy({ features: [returns, 'volume'], window: 20, history: 10 }),
  new features.RollingGaussianEntropy({ window: 20 }),
  new features.RollingImpliedVolatility({ window: 20 }),
  new features.TickRule(),
  new features.SignedVolume({ classification: 'bulk' }),
  new features.SignedVolume({ classification: 'tick' }),
  new features.OrderFlowImbalance(),
  new features.OrderFlowAutocorrelation({ window: 20 }),
  new features.Vpin({ window: 20 }),
  new features.RollSpread({ window: 20 }),
  new features.ParkinsonVolatility(),
  new features.CorwinSchultz(),
  new features.KyleLambda({ window: 20 }),
  new features.AmihudLambda({ window: 20 }),
  new features.HasbrouckLambda({ window: 20 }),
  new features.RollingPricingError({ window: 30, lags: 2 }),
  new features.RollingPin({ window: 10, refitEvery: 45 }),
  new features.RoundSizeShare(),
  new features.CancellationRate({ cancellations: 'roundTicks', orders: 'ticks' }),
  new features.MakerOutcome(),
  new features.MicrostructuralInformation({
    classifier: new NearestMean(),
    features: [returns],
    trainingRows: 30,
    refitEvery: 25,
    window: 20,
  }),
  new features.Returns({ lag: 3, kind: 'simple' }),
  new features.Momentum({ normalize: true }),
  new features.RollingMoments({ window: 20 }),
  new features.ZScore({ window: 20, series: new features.Rsi() }),
  new features.SerialCorrelation({ window: 20 }),
  new features.Rsi(),
  new features.Atr({ relative: true }),
  new features.KnownColumns({ time: calls.time, columns: calls.columns, aggregate: 'sum' }),
  new features.UserColumn({ column: 'vwap' }),
  new features.FeatureSet([returns, new features.Returns({ name: 'again' })]),
];

test('every component is exported, describes its options as JSON Schema, and every indicator is tested here', () => {
  const exported = Object.values(features).filter((value) => 'definition' in value);
  expect(new Set(components)).toEqual(new Set(exported));
  for (const { definition } of components)
    expect(z.toJSONSchema(definition.schema, { io: 'input' })).toHaveProperty('properties');
  const ids = components.filter(({ kind }) => kind === 'indicator').map(({ definition }) => definition.id);
  expect(new Set(indicators.map(({ id }) => id))).toEqual(new Set(ids));
});

describe.each(indicators.map((indicator) => [indicator.outputs[0], indicator] as const))('%s', (_, indicator) => {
  const whole = indicator.transform(bars);
  const tolerance = indicator.id.endsWith('frac-diff') ? 1e-9 : indicator.id.endsWith('entropy') ? 1e-12 : 0;

  test('passes the look-ahead audit', () => {
    expect(auditLookAhead(indicator, bars, { cuts: 4 }).leak).toBeUndefined();
  });

  test('gives the same values under any chunking, resumed from stored snapshots', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: 0, max: 40 }), { maxLength: 12 }),
      fc.nat(200),
      (sizes, singlesAfter) => {
        const ends = [
          singlesAfter,
          singlesAfter + 1,
          singlesAfter + 2,
          ...sizes.map((size, k) => size + 20 * k),
          300,
        ].sort((a, b) => a - b);
        let stream = indicator.stream();
        const parts = ends.map((end, k) => {
          const part = stream.push(sliceTable(bars, ends[k - 1] ?? 0, end));
          stream = indicator.stream(decodeContainer(encodeContainer('snapshot', stream.snapshot()), 'snapshot'));
          return part;
        });
        whole.columns.forEach((column, j) =>
          expectClose(concatRows(parts.map(({ columns }) => columns[j])), column, tolerance, 1),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3 });
  });

  test('is NaN for exactly its warm-up, and finite through and after a flat stretch', () => {
    for (const data of [bars, sampleBars(300, 2, (row) => row > 100 && row < 220)]) {
      for (const column of indicator.transform(data).columns) {
        expect(Array.from(column, Number.isFinite)).toEqual(Array.from(column, (_, row) => row >= indicator.warmUp));
      }
    }
  });

  test('is rebuilt from its spec', () => {
    const rebuilt = new Catalog([...components, NearestMean]).create<Indicator>(JSON.parse(JSON.stringify(indicator)));
    expect(rebuilt.transform(bars)).toEqual(whole);
  });
});

test('primary rules make both calls and nothing else', () => {
  for (const primary of primaries) {
    const made = new Set(primary.transform(bars).columns[0].subarray(primary.warmUp));
    made.delete(0);
    expect(made).toEqual(new Set([1, -1]));
  }
});

test('interleaved instruments are computed apart', () => {
  const other = sampleBars(300, 3);
  const both = concatTables([
    { ...bars, instruments: ['a'] },
    { ...other, instruments: ['b'] },
  ]);
  const mixed = takeTable(
    both,
    Array.from({ length: 600 }, (_, row) => (row >> 1) + 300 * (row % 2)),
  );
  const set = new features.FeatureSet([new features.Vpin(), new features.ZScore()]);
  expect(set.transform(mixed).take(Array.from(other.time.keys(), (row) => 2 * row + 1))).toEqual(set.transform(other));
  expect(auditLookAhead(set, both).passed).toBe(true);
});

describe('bad input', () => {
  test('a window longer than the data names both', () => {
    expect(() => features.zScore([1, 2, 3], { window: 20 })).toThrow(/zScore\(20\) needs at least 20 values.* has 3/);
    expect(() => new features.FeatureSet([new features.FracDiff()]).transform(bars)).toThrow(
      /frac-diff.* 1458 bars.* 300/,
    );
  });

  test('a feature that needs volume names itself and the column', () => {
    const closes = { time: bars.time, close: bars.close };
    expect(() => new features.FeatureSet([new features.Vpin()]).transform(closes)).toThrow('vpin needs "volume"');
    expect(() => features.signedVolume(closes)).toThrow('signedVolume needs "volume"');
  });

  test('only a leading run of NaN is accepted', () => {
    expect(features.zScore([NaN, 1, 1, 1], { window: 2 })).toEqual(Float64Array.of(NaN, NaN, 0, 0));
    expect(() => features.zScore([NaN, 1, NaN, 3], { window: 2 })).toThrow('NaN at row 2');
    expect(() => features.adfTest([1, 2, Infinity, 4, 5, 6])).toThrow('Infinity at row 2');
  });

  test('series of different lengths, and prices that are not positive, are refused', () => {
    expect(() => features.atr({ high: [2, 2], low: [1], close: [1, 1] })).toThrow('2 "high" values but 1 "low"');
    expect(() => features.returns([1, 0, 2])).toThrow('positive prices');
  });

  test('options that do not go together are refused when the component is made', () => {
    expect(() => new features.MovingAverageCrossover({ fast: 50, slow: 20 })).toThrow('must be shorter');
    expect(() => new features.RollingEntropy({ lookback: 5 })).toThrow('belong to the kontoyiannis');
    expect(() => new features.ZScore({ series: new features.RollingMoments() })).toThrow('single output');
    expect(() => new features.FeatureSet([returns, returns])).toThrow('returns_1');
  });
});
