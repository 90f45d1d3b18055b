import { lowerBound } from '@afml/core';
import { describe, expect, it } from 'vitest';
import { syntheticTicks } from '../synthetic/markets.js';
import { flowOf, randomSides, randomSizes } from './fixtures/ticks.js';
import { DollarImbalanceBars, TickImbalanceBars, VolumeImbalanceBars } from './imbalance-bars.js';
import { DollarRunBars, TickRunBars, VolumeRunBars } from './run-bars.js';

const ROWS = 200_000;
const sizes = randomSizes(ROWS);
const allBars = {
  TickImbalanceBars,
  VolumeImbalanceBars,
  DollarImbalanceBars,
  TickRunBars,
  VolumeRunBars,
  DollarRunBars,
};
const countBetween = (times: Float64Array, from: number, to: number) => lowerBound(times, to) - lowerBound(times, from);

describe.each(Object.entries(allBars))('%s', (_name, Bars) => {
  it.each([0.5, 0.51, 0.6, 0.9, 0, 1])('keeps a steady pace when a share %d of trades are buys', (share) => {
    const { time } = new Bars().transform(
      flowOf(
        randomSides(ROWS, () => share),
        sizes,
      ),
    );
    for (let from = 0; from < ROWS; from += 20_000) {
      expect(countBetween(time, from, from + 20_000)).toBeGreaterThan(130);
      expect(countBetween(time, from, from + 20_000)).toBeLessThan(460);
    }
  });

  it.each([0, 1])('recovers from an opening in which a share %d of trades are buys', (share) => {
    const { time } = new Bars().transform(
      flowOf(
        randomSides(ROWS, (row) => (row < 1000 ? share : 0.5)),
        sizes,
      ),
    );
    expect(countBetween(time, 20_000, ROWS) / 1800).toBeCloseTo(1, 0);
  });

  it('keeps its pace when sides are persistent', () => {
    const bars = new Bars().transform(syntheticTicks({ length: 100_000, sidePersistence: 0.8 }));
    expect(bars.time.length / 1000).toBeCloseTo(1, 0);
  });

  it('neither closes on every trade nor stops closing when sides alternate', () => {
    const { ticks } = new Bars({ expectedTicks: 4 }).transform(
      flowOf(Array.from({ length: 1000 }, (_, row) => (-1) ** row)),
    );
    expect(Math.min(...ticks)).toBeGreaterThan(2);
    expect(ticks.length).toBeGreaterThanOrEqual(25);
  });

  it('samples faster during a burst of one-sided flow', () => {
    const { time } = new Bars().transform(
      flowOf(
        randomSides(ROWS, (row) => (row >= 100_000 ? 0.95 : 0.5)),
        sizes,
      ),
    );
    expect(countBetween(time, 100_000, 101_000)).toBeGreaterThan((1.3 * countBetween(time, 0, 100_000)) / 100);
  });

  it('keeps sampling faster while flow stays one-sided', () => {
    const count = (share: number) =>
      new Bars().transform(
        flowOf(
          randomSides(ROWS, () => share),
          sizes,
        ),
      ).time.length;
    expect(count(0.9)).toBeGreaterThan(1.2 * count(0.5));
  });

  it('ends bars at the same trades whatever the unit of size', () => {
    const sides = randomSides(ROWS, () => 0.55);
    const { time } = new Bars().transform(flowOf(sides, sizes));
    for (const unit of [1e-3, 7, 1e6]) {
      expect(
        new Bars().transform(
          flowOf(
            sides,
            sizes.map((size) => size * unit),
          ),
        ).time,
      ).toEqual(time);
    }
  });

  it('refuses a fixed threshold together with options that learn one', () => {
    expect(() => new Bars({ threshold: 5, expectedTicks: 10 })).toThrow('either a fixed threshold');
  });
});

describe('thresholds', () => {
  it('of run bars include the size of trades', () => {
    // After the first four trades: 4 × max(0.75 × 20, 0.25 × 100) = 100.
    const bars = (last: number) =>
      new VolumeRunBars({ expectedTicks: 4 }).transform(
        flowOf([1, 1, -1, 1, 1, -1, 1], [10, 30, 100, 20, 60, 90, last]),
      );
    expect([...bars(40).time]).toEqual([3, 6]);
    expect([...bars(39.99).time]).toEqual([3]);
  });

  it('that are fixed net the sides for imbalance bars, and not for run bars', () => {
    const ticks = flowOf([1, -1, 1, 1, 1, -1, -1, -1]);
    expect([...new TickImbalanceBars({ threshold: 3 }).transform(ticks).time]).toEqual([4, 7]);
    expect([...new TickRunBars({ threshold: 3 }).transform(ticks).time]).toEqual([3, 7]);
  });
});
