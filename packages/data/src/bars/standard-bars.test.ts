import { sliceTable } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { toTicks } from '../columns/tables.js';
import { syntheticTicks } from '../synthetic/markets.js';
import { flowOf } from './fixtures/ticks.js';
import { DollarBars, TickBars, VolumeBars } from './standard-bars.js';

const withSizes = (sizes: number[]) =>
  flowOf(
    sizes.map(() => 1),
    sizes,
  );

describe('VolumeBars', () => {
  const ticks = withSizes([4, 7, 25, 3, 3, 5, 2]);
  const sampler = new VolumeBars({ threshold: 10 });

  it('neither splits a trade nor carries its overshoot', () => {
    const bars = sampler.transform(ticks);
    expect([...bars.time]).toEqual([1, 2, 5]);
    expect([...bars.volume]).toEqual([11, 25, 11]);
  });

  it('shows the unfinished bar, in a note and in the stream', () => {
    expect(sampler.transform(ticks).notes).toMatchObject([{ code: 'unfinished-bar', count: 1 }]);
    const stream = sampler.stream();
    stream.push(ticks);
    expect(stream.pending()).toMatchObject({ time: Float64Array.of(6), volume: Float64Array.of(2) });
  });

  it('resumes in the middle of a bar', () => {
    const first = sampler.stream();
    first.push(sliceTable(ticks, 0, 4));
    expect([...sampler.stream(first.snapshot()).push(sliceTable(ticks, 4)).time]).toEqual([5]);
  });

  it('carries less than one threshold when asked to', () => {
    expect([...sampler.with({ carry: true }).transform(ticks).time]).toEqual([1, 2, 4]);
  });

  it('reaches a threshold that decimal sizes miss only by rounding', () => {
    expect([...new VolumeBars({ threshold: 0.8 }).transform(withSizes([0.1, 0.7, 0.1, 0.7])).time]).toEqual([1, 3]);
  });
});

describe('DollarBars', () => {
  it('closes where a plain running sum does', () => {
    const ticks = syntheticTicks({ length: 20_000 });
    const lengths: number[] = [];
    for (let row = 0, value = 0, start = 0; row < ticks.time.length; row++) {
      value += ticks.price[row] * ticks.size[row];
      if (value < 1e6) continue;
      lengths.push(row + 1 - start);
      [value, start] = [0, row + 1];
    }
    expect([...new DollarBars({ threshold: 1e6 }).transform(ticks).ticks]).toEqual(lengths);
  });

  it('counts a trade at a negative price as activity', () => {
    const ticks = toTicks({ time: [0, 1], price: [5, -5], size: [1, 1] });
    expect([...new DollarBars({ threshold: 10 }).transform(ticks).close]).toEqual([-5]);
  });

  it('gives no bars for no ticks', () => {
    expect(new DollarBars({ threshold: 1 }).transform(withSizes([])).close).toHaveLength(0);
  });

  it.each([0, -1, NaN, Infinity])('refuses a threshold of %d', (threshold) => {
    expect(() => new DollarBars({ threshold })).toThrow('option "threshold"');
  });
});

describe('TickBars', () => {
  it('keeps every bar when several share a time', () => {
    const ticks = toTicks({ time: [0, 1, 1, 1, 2], price: [10, 11, 12, 11, 13], size: [1, 1, 1, 1, 1] });
    const bars = new TickBars({ threshold: 1 }).transform(ticks);
    expect([...bars.time]).toEqual([0, 1, 1, 1, 2]);
    expect([...bars.close]).toEqual([10, 11, 12, 11, 13]);
  });

  it('counts each instrument apart', () => {
    const ticks = toTicks({
      time: [0, 0, 1, 2, 1],
      price: [1, 50, 51, 52, 2],
      size: [1, 1, 1, 1, 1],
      instrument: [...'ABBBA'],
    });
    expect(new TickBars({ threshold: 2 }).transform(ticks)).toMatchObject({
      open: Float64Array.of(50, 1),
      close: Float64Array.of(51, 2),
      buyVolume: Float64Array.of(1, 1),
      instrument: Int32Array.of(1, 0),
      instruments: ['A', 'B'],
    });
  });
});
