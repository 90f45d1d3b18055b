import { splitByInstrument } from '@afml/core';
import { correlation, mean, moments, standardDeviation } from '@afml/core/stats';
import { describe, expect, it } from 'vitest';
import { toBars, toTicks } from '../columns/tables.js';
import { syntheticBars, syntheticTicks } from './markets.js';
import type { SyntheticMarketOptions } from './options.js';

const returnsOf = (prices: Float64Array) => prices.subarray(1).map((price, row) => price / prices[row] - 1);
const tickReturns = (options: SyntheticMarketOptions) =>
  returnsOf(syntheticTicks({ length: 100_000, ...options }).price);
const autocorrelation = (values: Float64Array) => correlation(values.subarray(1), values.subarray(0, -1));
const tStatistic = (values: Float64Array) => (mean(values) / standardDeviation(values)) * Math.sqrt(values.length);

describe('syntheticTicks', () => {
  it('repeats for a seed, and a longer market begins with the shorter one', () => {
    const options = { tailDegrees: 4, clustering: 0.5, spread: 1e-3, seed: 9 };
    const short = syntheticTicks({ ...options, length: 50 });
    expect(syntheticTicks({ ...options, length: 80 }).price.slice(0, 50)).toEqual(short.price);
    expect(syntheticTicks({ ...options, length: 50, seed: 10 }).price).not.toEqual(short.price);
  });

  it('gives valid ticks with the stated start and mean spacing', () => {
    const ticks = syntheticTicks({ length: 40_000, start: '2024-03-01', spacing: '2s' });
    expect(() => toTicks(ticks)).not.toThrow();
    expect((ticks.time[39_999] - Date.UTC(2024, 2, 1)) / 80e6).toBeCloseTo(1, 1);
  });

  it.each([{}, { tailDegrees: 6 }, { clustering: 0.5, clusterHalfLife: 20 }])(
    'has the stated daily volatility with %j',
    (options) => {
      expect(
        (standardDeviation(tickReturns({ ...options, spacing: '1h', volatility: 0.02 })) * Math.sqrt(24)) / 0.02,
      ).toBeCloseTo(1, 1);
    },
  );

  it.each([{}, { tailDegrees: 2.5 }, { tailDegrees: 4, clustering: 1, clusterHalfLife: 20 }])(
    'has no expected gain in price with %j, even where σ²/2 is large',
    (options) => {
      // A walk with no drift in log price would gain 0.5% a step here: a t-statistic above 15.
      const returns = tickReturns({ ...options, spacing: '1d', volatility: 0.1, price: 1e250 });
      expect(Math.abs(tStatistic(returns))).toBeLessThan(3);
      expect(Math.abs(autocorrelation(returns))).toBeLessThan(0.015);
    },
  );

  it('compounds the stated daily drift', () => {
    expect(syntheticTicks({ length: 24, spacing: '1h', volatility: 0, drift: 0.01 }).price[23]).toBeCloseTo(101, 9);
  });

  it("has the kurtosis of Student's t", () => {
    expect(moments(tickReturns({})).kurtosis).toBeCloseTo(3, 1);
    expect(moments(tickReturns({ tailDegrees: 10 })).kurtosis).toBeCloseTo(3 + 6 / (10 - 4), 0);
  });

  it('clusters large moves only when asked to', () => {
    expect(autocorrelation(tickReturns({ clustering: 0.5 }).map(Math.abs))).toBeGreaterThan(0.15);
    expect(autocorrelation(tickReturns({ tailDegrees: 4 }).map(Math.abs))).toBeCloseTo(0, 1);
  });

  it('bounces around an unchanged efficient price, with persistent sides', () => {
    const efficient = syntheticTicks({ length: 20_000 }).price;
    const { price, side } = syntheticTicks({ length: 20_000, spread: 0.01, sidePersistence: 0.7 });
    expect(price.every((value, row) => Math.abs(value / efficient[row] - 1 - 0.005 * side[row]) < 1e-12)).toBe(true);
    expect(autocorrelation(Float64Array.from(side))).toBeCloseTo(0.7, 1);
  });

  it.each([
    ['trend', 1],
    ['reversion', -1],
  ] as const)('plants a %s of the stated strength, visible in past prices', (kind, sign) => {
    const [strength, halfLife, length] = [0.4, 20, 200_000];
    const returns = tickReturns({ length, spacing: '1d', volatility: 0.001, edge: { kind, strength, halfLife } });
    const memory = 0.5 ** (1 / halfLife);
    let expected = 0;
    const gains = returns.map((value) => {
      const gain = expected * value;
      expected = memory * expected + sign * strength * Math.sqrt((1 - memory ** 2) / halfLife) * (value - expected);
      return gain;
    });
    expect(Math.abs(tStatistic(gains) - strength * Math.sqrt(length / halfLife))).toBeLessThan(3);
  });

  it('correlates instruments as stated', () => {
    const ticks = syntheticTicks({ length: 30_000, instruments: 3, correlation: 0.6, tailDegrees: 6 });
    const [first, second, third] = splitByInstrument(ticks).map(({ table }) => returnsOf(table.price));
    expect(ticks.instruments).toEqual(['SYN1', 'SYN2', 'SYN3']);
    expect(correlation(first, second)).toBeCloseTo(0.6, 1);
    expect(correlation(second, third)).toBeCloseTo(0.6, 1);
  });

  it.each([
    [{ edge: { kind: 'reversion', strength: 0.9 } }, 'option "edge.strength"'],
    [{ correlation: 0.5 }, 'option "correlation"'],
    [{ length: 1e9 }, 'option "length"'],
    [{ start: '1 March 2024' }, 'option "start"'],
    [{ spacing: '0s' }, 'option "spacing"'],
    [{ spacing: '1d', volatility: 0.5 }, 'out of the range'],
  ] as const)('refuses %j', (options, message) => {
    expect(() => syntheticTicks(options)).toThrow(message);
  });
});

describe('syntheticBars', () => {
  const options = { length: 20_000, spacing: '1d', spread: 1e-3, tailDegrees: 3, instruments: 2 };

  it('gives valid bars, stamped at their close, whose range holds the open and the close', () => {
    const bars = syntheticBars(options);
    const { time, open, high, low, close } = bars;
    expect(() => toBars(bars)).not.toThrow();
    expect([...time.subarray(0, 3)]).toEqual([Date.UTC(2020, 0, 2), Date.UTC(2020, 0, 2), Date.UTC(2020, 0, 3)]);
    expect(
      close.every((price, row) => low[row] <= Math.min(open[row], price) && high[row] >= Math.max(open[row], price)),
    ).toBe(true);
  });

  it('has the mean range of a Brownian motion, σ√(8/π)', () => {
    const { high, low } = syntheticBars({ length: 20_000, spacing: '1d', volatility: 0.01 });
    expect(mean(high.map((price, row) => Math.log(price / low[row]))) / 0.01).toBeCloseTo(Math.sqrt(8 / Math.PI), 1);
  });
});
