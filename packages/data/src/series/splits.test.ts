import { DAY_MS } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { toBars, toTicks } from '../columns/tables.js';
import { adjustForSplits } from './splits.js';

describe('adjustForSplits', () => {
  it('divides earlier prices and multiplies earlier volumes, by every later split', () => {
    const bars = toBars({
      time: [1, 3, 5],
      close: [400, 100, 1000],
      high: [404, 101, 1010],
      volume: [1, 4, 1],
      value: [400, 400, 1000],
    });
    const adjusted = adjustForSplits(bars, [
      { time: 4, ratio: 0.1 },
      { time: 2, ratio: 4 },
    ]);
    expect([...adjusted.close, ...(adjusted.high ?? [])]).toEqual([1000, 1000, 1000, 1010, 1010, 1010]);
    expect([...(adjusted.volume ?? []), ...(adjusted.value ?? [])]).toEqual([0.4, 0.4, 1, 400, 400, 1000]);
    expect(bars.close[0]).toBe(400);
  });

  it('finds the ex-date whether daily bars carry their date or the midnight after it, in any zone', () => {
    for (const shift of [0, 1, -8 / 24, 1 + 5 / 24]) {
      const bars = toBars({ time: [0, 1, 2, 3].map((day) => (day + shift) * DAY_MS), close: [100, 102, 50, 52] });
      expect([...adjustForSplits(bars, [{ time: '1970-01-03', ratio: 2 }]).close]).toEqual([50, 51, 50, 52]);
    }
  });

  it('adjusts a last bar that closes as the ex-date begins', () => {
    for (const shift of [1, 1 + 5 / 24]) {
      const bars = toBars({ time: [0, 1].map((day) => (day + shift) * DAY_MS), close: [100, 102] });
      expect([...adjustForSplits(bars, [{ time: '1970-01-03', ratio: 2 }]).close]).toEqual([50, 51]);
    }
  });

  it('adjusts only the ticks of the named instrument', () => {
    const ticks = toTicks({ time: [0, 0, 1, 1], price: [10, 10, 5, 10], size: [1, 1, 1, 1], instrument: [...'ABAB'] });
    expect(adjustForSplits(ticks, [{ time: 1, ratio: 2, instrument: 'A' }])).toMatchObject({
      price: Float64Array.of(5, 10, 5, 10),
      size: Float64Array.of(2, 1, 1, 1),
    });
    expect(() => adjustForSplits(ticks, [{ time: 1, ratio: 2 }])).toThrow('one of: A, B');
    expect(() => adjustForSplits(ticks, [{ time: 1, ratio: 0, instrument: 'A' }])).toThrow('not a positive number');
  });
});
