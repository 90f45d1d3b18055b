import { Random, sliceTable } from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { barsOf, chunks, cutsArbitrary, interleave, randomBars } from '../fixtures/bars.js';
import { EwmVolatility, ewmVolatility } from '../volatility/ewm-volatility.js';
import { CusumFilter, cusumFilter } from './cusum.js';
import { EveryNBars } from './every-n-bars.js';

const eventsOfLogs = (logs: number[], threshold: number | number[]): number[] =>
  Array.from(cusumFilter(logs.map(Math.exp), { threshold }));

function bySummingReturns(prices: number[], thresholds: number[]): number[] {
  const events = [];
  let up = 0;
  let down = 0;
  for (let i = 1; i < prices.length; i++) {
    const move = Math.log(prices[i] / prices[i - 1]);
    up = Math.max(0, up + move);
    down = Math.min(0, down + move);
    if (down < -thresholds[i]) down = 0;
    else if (up > thresholds[i]) up = 0;
    else continue;
    events.push(i);
  }
  return events;
}

describe('cusumFilter', () => {
  it('does not add up moves that cancel', () => {
    expect(eventsOfLogs([0, 1, 0, 1, 0], 2)).toEqual([]);
  });

  it('fires strictly beyond the threshold, alike in both directions', () => {
    const logs = [0, 1, 2, 3, 2, 1, 0, 1];
    for (const scale of [1, -1, 0.01, -0.003]) {
      expect(
        eventsOfLogs(
          logs.map((value) => value * scale),
          2 * Math.abs(scale),
        ),
      ).toEqual([3, 6]);
    }
  });

  it('agrees with summing log returns, at any scale, for fixed and changing thresholds', () => {
    const property = fc.property(fc.nat(), fc.constantFrom(1e-5, 0.01, 1), fc.boolean(), (seed, scale, varies) => {
      const random = new Random(seed);
      let logPrice = 3;
      const prices = Array.from({ length: 2500 }, () => Math.exp((logPrice += scale * random.normal())));
      const thresholds = prices.map((_, i) => (!varies ? 5 * scale : i < 30 ? NaN : scale * (1 + 9 * random.float())));
      const events = cusumFilter(prices, { threshold: varies ? thresholds : 5 * scale });
      expect(Array.from(events)).toEqual(bySummingReturns(prices, thresholds));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('waits for a price and a threshold that are warming up', () => {
    expect(eventsOfLogs([NaN, NaN, 0, 3], 2)).toEqual([3]);
    expect(eventsOfLogs([0, 3, 0, 0], [NaN, NaN, NaN, 4])).toEqual([]);
    expect(eventsOfLogs([], 2)).toEqual([]);
  });

  it.each([NaN, 0, -1, Infinity])('refuses a price of %d wherever it lies', (bad) => {
    for (let position = 1; position < 12; position++) {
      const prices = new Float64Array(12).fill(100).with(position, bad);
      expect(() => cusumFilter(prices, { threshold: 0.1 })).toThrow(`position ${position} `);
    }
  });

  it('refuses a threshold that is negative, has a gap or has another length', () => {
    expect(() => cusumFilter([1, 2], { threshold: -1 })).toThrow(/threshold/);
    expect(() => cusumFilter([1, 1, 1, 1, 1], { threshold: [1, 1, NaN, 1, 1] })).toThrow(/threshold at position 2/);
    expect(() => cusumFilter([1, 2], { threshold: [1] })).toThrow(/1 values/);
  });
});

describe('CusumFilter', () => {
  it('reads its threshold from an indicator, times the multiplier', () => {
    const bars = randomBars(500, 2);
    const filter = new CusumFilter({ threshold: new EwmVolatility({ span: 20 }), multiplier: 3 });
    const thresholds = Array.from(ewmVolatility(bars.close, { span: 20 }), (volatility) => 3 * volatility);
    expect(Array.from(filter.detect(bars))).toEqual(bySummingReturns(Array.from(bars.close), thresholds));
  });

  it('sees no move between instruments', () => {
    const bars = interleave(barsOf([10, 10, 12]), barsOf([500, 400, 400]));
    expect(Array.from(new CusumFilter({ threshold: 0.1 }).detect(bars))).toEqual([3, 4]);
  });
});

it("EveryNBars counts each instrument's own bars", () => {
  const bars = interleave(randomBars(7, 1), randomBars(7, 2));
  expect(Array.from(new EveryNBars({ n: 3 }).detect(bars))).toEqual([0, 1, 6, 7, 12, 13]);
});

it.each([
  new CusumFilter({ threshold: 0.01 }),
  new CusumFilter({ threshold: new EwmVolatility({ minPeriods: 30 }), multiplier: 2 }),
  new EveryNBars({ n: 17 }),
])('$id finds the same events in any chunks, so later data changes none', (filter) => {
  const property = fc.property(fc.nat(), cutsArbitrary, (seed, cuts) => {
    const bars = randomBars(300, seed);
    let stream = filter.stream();
    const events = chunks(300, cuts).flatMap(([from, to]) => {
      stream = filter.stream(stream.snapshot());
      return Array.from(stream.push(sliceTable(bars, from, to)), (position) => from + position);
    });
    expect(events).toEqual(Array.from(filter.detect(bars)));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
