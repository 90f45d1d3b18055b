import { expect, it } from 'vitest';
import { dailyBars } from '../fixtures/markets.js';
import { fillsOnBars, fillsOnTicks } from '../index.js';

const ticks = { time: Float64Array.of(0, 0, 400, 1000, 1000, 2500), price: Float64Array.of(10, 11, 12, 13, 14, 15) };
const bars = { time: Float64Array.of(0, 0, 1000, 2500) };

it('fills at the first trade at least a second after the decision, or never', () => {
  const { price, time } = fillsOnTicks(bars, ticks);
  expect([...price]).toEqual([13, 13, 15, NaN]);
  expect([...time]).toEqual([1000, 1000, 2500, NaN]);
});

it("never fills on a trade stamped with the bar's own time", () => {
  expect([...fillsOnTicks(bars, ticks, { latency: '0ms' }).price]).toEqual([12, 12, 15, NaN]);
});

it('fills imported bars at the next open, or the next close where there is none', () => {
  expect([...fillsOnBars(dailyBars([10, 11, 12], { open: [9, 10.5, NaN] })).price]).toEqual([10.5, 12, NaN]);
  expect([...fillsOnBars(dailyBars([10, 11, 12])).price]).toEqual([11, 12, NaN]);
});

it('refuses to fill one instrument on the trades of another', () => {
  const instrument = Int32Array.of(0, 1, 0, 1, 0, 1);
  expect(() => fillsOnTicks(bars, { ...ticks, instrument })).toThrow(/several instruments/);
});

it('prices a fill at the midpoint when it knows the spread and the side', () => {
  const bounce = { time: Float64Array.of(1000, 2000), price: Float64Array.of(99.9, 100.1), side: Int8Array.of(-1, 1) };
  const { price } = fillsOnTicks({ time: Float64Array.of(0, 1000) }, bounce, { spreadBps: 20 });
  for (const filled of price) expect(filled).toBeCloseTo(100, 10);
});
