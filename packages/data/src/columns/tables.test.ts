import { describe, expect, it } from 'vitest';
import { toBars, toTicks } from './tables.js';

describe('toTicks', () => {
  const input = { time: [0, 1, 1], price: [10, -1, 12], size: [1, 0, 2] };

  it('makes typed columns, and does not copy one that is typed already', () => {
    const price = Float64Array.of(1, 2, 3);
    const ticks = toTicks({ ...input, price, side: [1, 0, -1], spread: undefined });
    expect(ticks).toEqual({
      time: Float64Array.of(0, 1, 1),
      price,
      size: Float64Array.of(1, 0, 2),
      side: Int8Array.of(1, 0, -1),
    });
    expect(ticks.price).toBe(price);
  });

  it('takes dates and ISO times, but no time without a zone', () => {
    expect([...toTicks({ ...input, time: ['1970-01-01', new Date(5), '1970-01-01T01:00:01+01:00'] }).time]).toEqual([
      0, 5, 1000,
    ]);
    expect(() => toTicks({ ...input, time: [0, 1, '2024-03-01 15:00'] })).toThrow('Row 2 of time is not a time');
  });

  it('orders time within each named instrument', () => {
    const ticks = toTicks({ ...input, time: [5, 0, 6], instrument: ['B', 'A', 'B'] });
    expect(ticks).toMatchObject({ instrument: Int32Array.of(0, 1, 0), instruments: ['B', 'A'] });
    expect(toTicks(ticks)).toEqual(ticks);
    expect(() => toTicks({ ...input, time: [5, 0, 4], instrument: ['B', 'A', 'B'] })).toThrow('Tick 2 is earlier');
  });

  it.each([
    [{ time: [0, 2, 1] }, 'Tick 2 is earlier'],
    [{ price: [1, null, 3] }, 'Tick 1 has the price NaN'],
    [{ size: [1, 2] }, 'has 2 rows, and time has 3'],
    [{ size: undefined }, 'column "size": This column is missing'],
    [{ side: [1, 0.5, 1] }, 'column "side": Row 1 holds 0.5'],
    [{ sides: [1, 1, 1] }, /column "sides".*side/],
    [{ instrument: [0, 1, 2], instruments: ['A', 'B'] }, 'column "instrument": Row 2'],
  ])('refuses %j', (change, message) => {
    expect(() => toTicks({ ...input, ...change } as never)).toThrow(message);
  });
});

describe('toBars', () => {
  const input = { time: [0, 1, 1, 1, 2], close: [10, 11, 12, 11, 13] };

  it('keeps bars that share a time, and invents no column', () => {
    expect(toBars(input)).toEqual({ time: Float64Array.from(input.time), close: Float64Array.from(input.close) });
  });

  it.each([
    [{ time: [0, 1, 2, 1, 3] }, 'column "time": Row 3'],
    [{ close: [1, 2, NaN, 4, 5] }, 'column "close": Row 2'],
    [{ volume: [1, -2, 3, 4, 5] }, 'column "volume": Row 1'],
    [{ high: [2, 2, 2, 2, 2], low: [1, 1, 1, 1, 3] }, 'column "high": Row 4'],
  ])('refuses %j', (change, message) => {
    expect(() => toBars({ ...input, ...change })).toThrow(message);
  });
});
