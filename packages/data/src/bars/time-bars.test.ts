import { describe, expect, it } from 'vitest';
import { toTicks } from '../columns/tables.js';
import { TimeBars } from './time-bars.js';

const at = (seconds: number[], price: number[] = seconds) =>
  toTicks({ time: seconds.map((second) => second * 1000), price, size: seconds.map(() => 1) });

describe('TimeBars', () => {
  it("closes before the next period's first trade, and is stamped at the end of its own", () => {
    const stream = new TimeBars({ interval: '60s' }).stream();
    const { time, open, high, low, close } = stream.push(at([0, 30, 59, 60, 90], [10, 12, 11, 20, 21]));
    expect([...time, ...open, ...high, ...low, ...close]).toEqual([60_000, 10, 12, 10, 11]);
    expect([...stream.pending().open]).toEqual([20]);
  });

  it('makes no bar for a period without trades', () => {
    expect([...new TimeBars({ interval: '1m' }).transform(at([5, 200, 600])).time]).toEqual([60_000, 240_000]);
  });

  it('shifts periods by the offset, before 1970 too', () => {
    const bars = new TimeBars({ interval: '1m', offset: '10s' }).transform(at([-51, -50, 9, 10]));
    expect([...bars.time]).toEqual([-50_000, 10_000]);
    expect([...bars.ticks]).toEqual([1, 2]);
  });

  it('refuses an interval of zero', () => {
    expect(() => new TimeBars({ interval: '0.0s' })).toThrow('option "interval"');
  });
});
