import { DAY_MS } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { toTicks } from '../columns/tables.js';
import { AdaptiveDollarBars } from './adaptive-dollar-bars.js';

/** Each day has 1,000 trades of the given size in six hours; a size of 0 is a day when the market is shut. */
function barsEachDay(sizes: number[], options: ConstructorParameters<typeof AdaptiveDollarBars>[0]): number[] {
  const trades = sizes.flatMap((size, day) =>
    Array.from({ length: size > 0 ? 1000 : 0 }, (_, k) => ({ time: day * DAY_MS + k * 21_600, size })),
  );
  const ticks = toTicks({
    time: trades.map(({ time }) => time),
    price: trades.map(() => 1),
    size: trades.map(({ size }) => size),
  });
  const { time } = new AdaptiveDollarBars(options).transform(ticks);
  return sizes.map((_, day) => time.filter((close) => Math.floor(close / DAY_MS) === day).length);
}

describe('AdaptiveDollarBars', () => {
  it('makes more bars on a busy day, then returns to the wanted count', () => {
    const counts = barsEachDay([1, 1, 1, 4, 4, 4], { barsPerDay: 50, days: 2, firstThreshold: 20 });
    // The fifth day's threshold is (1000 + 4000) / 2 / 50 = 50, which takes 13 trades of 4.
    expect(counts).toEqual([50, 50, 50, 200, 76, 50]);
  });

  it('does not count days when the market is shut', () => {
    expect(barsEachDay([1, 1, 0, 0, 1], { barsPerDay: 50, firstThreshold: 20 })).toEqual([50, 50, 0, 0, 50]);
  });

  it('goes by the clock on the first day', () => {
    expect(barsEachDay([1], { barsPerDay: 50 })).toEqual([12]);
  });
});
