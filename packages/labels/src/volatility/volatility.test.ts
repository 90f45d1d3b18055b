import { DAY_MS, Random, sliceTable } from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { barsOf, chunks, cutsArbitrary, expectClose, interleave, randomBars } from '../fixtures/bars.js';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { DailyVolatility, dailyVolatility } from './daily-volatility.js';
import { EwmVolatility, ewmVolatility } from './ewm-volatility.js';
import { HighLowVolatility, highLowVolatility } from './high-low-volatility.js';

describe('ewmVolatility', () => {
  it('matches pandas', () => {
    expectClose(ewmVolatility(reference.prices, { span: 10 }), [NaN, NaN, ...reference.volatilitySpan10], 13);
  });

  it('uses every return of bars that share a time', () => {
    const returns = [0.1, 0.090909, -0.083333, 0.181818];
    const mean = returns.reduce((sum, value) => sum + value) / 4;
    const deviation = Math.sqrt(returns.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 3);
    const bars = barsOf([10, 11, 12, 11, 13], [0, 1, 1, 1, 2]);
    expect(new EwmVolatility({ span: 1e9 }).transform(bars).columns[0][4]).toBeCloseTo(deviation, 6);
  });

  it('lengthens its warm-up by leading NaN and by minPeriods', () => {
    const volatility = ewmVolatility([NaN, ...reference.prices], { span: 10, minPeriods: 4 });
    expectClose(volatility, [NaN, NaN, NaN, NaN, NaN, ...reference.volatilitySpan10.slice(2)]);
  });

  it('keeps instruments apart', () => {
    const bars = interleave(barsOf(reference.prices), randomBars(reference.prices.length, 1));
    const [volatility] = new EwmVolatility({ span: 10 }).transform(bars).columns;
    expectClose(
      volatility.filter((_, row) => row % 2 === 0),
      [NaN, NaN, ...reference.volatilitySpan10],
    );
  });

  it('refuses a gap, a price that is not positive, and an unknown option', () => {
    expect(() => ewmVolatility([1, 2, NaN, 3])).toThrow(/position 2 is NaN/);
    expect(() => ewmVolatility([1, -37.63])).toThrow(/ratio adjustment/);
    expect(() => ewmVolatility([1, 2], { spam: 3 } as never)).toThrow(/span/);
  });
});

describe('dailyVolatility', () => {
  it('spans one day, not two, on daily bars', () => {
    const bars = barsOf(
      [100, 102, 101, 105, 104],
      [0, 1, 2, 3, 4].map((day) => day * DAY_MS),
    );
    expect(dailyVolatility(bars, { span: 3 })[4]).toBeCloseTo(0.027652, 6);
  });

  it("recovers a day's volatility from five-minute bars", () => {
    const random = new Random(1);
    const perDay = 288;
    let logPrice = 0;
    const close = Array.from({ length: 400 * perDay }, () =>
      Math.exp((logPrice += (0.02 / Math.sqrt(perDay)) * random.normal())),
    );
    const bars = barsOf(
      close,
      close.map((_, bar) => (bar * DAY_MS) / perDay),
    );
    expect(Math.abs(dailyVolatility(bars, { span: 400 })[close.length - 1] / 0.02 - 1)).toBeLessThan(0.12);
  });

  it('takes five returns a week from a market that opens on Sunday evening', () => {
    // Hours from Sunday 00:00 to each day's first close. The price moves 1% up or down between trading days.
    const week = [22, 24, 48, 72, 96, 120];
    const hours = Array.from({ length: 100 }, (_, weeks) => week.map((hour) => 168 * weeks + hour)).flat();
    let [price, side] = [100, 1];
    const close = hours.map((hour) => (hour % 168 === 24 ? price : (price *= 1 + 0.01 * (side = -side))));
    const bars = barsOf(
      close,
      hours.map((hour) => Date.UTC(2024, 0, 7, hour)),
    );
    expect(dailyVolatility(bars, { span: 1000 }).at(-1)).toBeCloseTo(0.01, 4);
  });

  it('begins each day at midnight in the given zone', () => {
    const hours = [0, 14, 16, 38, 40];
    const bars = barsOf(
      [100, 500, 110, 500, 99],
      hours.map((hour) => Date.UTC(2024, 0, 1, hour)),
    );
    expectClose(dailyVolatility(bars, { timeZone: 'Asia/Tokyo' }), [NaN, NaN, NaN, NaN, 0.2 / Math.SQRT2]);
  });

  it('refuses times that go back, and an unknown zone', () => {
    expect(() => dailyVolatility(barsOf([1, 2], [5, 4]))).toThrow(/Bar 1 is earlier/);
    expect(() => new DailyVolatility({ timeZone: 'New York' })).toThrow(/IANA/);
  });
});

describe('highLowVolatility', () => {
  const bars = { ...barsOf([1, 1]), high: Float64Array.of(Math.exp(0.02), Math.exp(0.04)), low: Float64Array.of(1, 1) };

  it("is Parkinson's estimator with exponential weights", () => {
    const meanSquares = [0.02 ** 2, (0.5 * 0.02 ** 2 + 0.04 ** 2) / 1.5];
    expectClose(
      highLowVolatility(bars, { span: 3 }),
      meanSquares.map((square) => Math.sqrt(square / Math.log(16))),
    );
  });

  it('refuses missing or swapped columns', () => {
    expect(() => highLowVolatility(barsOf([1, 2]))).toThrow(/"high"/);
    expect(() => highLowVolatility({ ...bars, high: bars.low, low: bars.high })).toThrow(/swapped/);
  });
});

it.each([
  new EwmVolatility({ span: 20 }),
  new DailyVolatility({ span: 5, timeZone: 'America/New_York' }),
  new HighLowVolatility(),
])('$id gives exactly the same values in any chunks, resumed from snapshots', (indicator) => {
  const bars = randomBars(300, 4);
  const whole = Array.from(indicator.transform(bars).columns[0]);
  const property = fc.property(cutsArbitrary, (cuts) => {
    let stream = indicator.stream();
    const pieces = chunks(300, cuts).flatMap(([from, to]) => {
      stream = indicator.stream(stream.snapshot());
      return Array.from(stream.push(sliceTable(bars, from, to)).columns[0]);
    });
    expect(pieces).toEqual(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
