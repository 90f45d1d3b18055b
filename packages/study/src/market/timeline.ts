import { distinctSorted, lowerBound } from '@afml/core';
import type { TimeRange } from '@afml/core/spans';
import type { Universe } from './universe.js';

/** The clock that all of a study's trials share. */
export interface Timeline {
  /** The data's first and last bar. */
  range: TimeRange;
  /** The end of the opening stretch. Nothing is traded before it. */
  start: number;
  /** When each period of returns ends. */
  grid: Float64Array;
  /** The bars of the longest instrument. */
  barCount: number;
}

const MOST_PERIODS = 20_000;
// Correlated instruments that close their bars at different moments would make neighbouring periods correlate, and PSR
// overconfident. Periods several bars long take that out.
const BARS_PER_ASYNCHRONOUS_PERIOD = 8;

/** Every `stride`-th time, counted back from the last. */
export function thinned(times: Float64Array, most: number): Float64Array {
  const stride = Math.ceil(times.length / Math.max(1, most));
  return times.filter((_, index) => (times.length - 1 - index) % stride === 0);
}

/** How many of the universe's times pass for each bar of an instrument, while it is listed. It is 1 on a shared clock. */
function timesPerBar({ bars, instruments }: Universe, times: Float64Array): number {
  const listed = instruments.reduce(
    (total, { from, to }) => total + lowerBound(times, bars.time[to - 1]) - lowerBound(times, bars.time[from]) + 1,
    0,
  );
  return listed / bars.time.length;
}

export function timelineOf(universe: Universe, opening: number): Timeline {
  const { bars, instruments } = universe;
  const times = distinctSorted(bars.time);
  const barCount = instruments.reduce((most, { from, to }) => Math.max(most, to - from), 0);
  const first = Math.floor(opening * times.length);
  const spacing = timesPerBar(universe, times);
  const periods = spacing > 1.5 ? (times.length - first) / (spacing * BARS_PER_ASYNCHRONOUS_PERIOD) : Infinity;
  return {
    range: { from: times[0], to: times[times.length - 1] },
    start: times[first],
    grid: thinned(times.subarray(first + 1), Math.min(MOST_PERIODS, periods)),
    barCount,
  };
}

/** Cuts the traded stretch into consecutive ranges with equal numbers of periods. The last one is open-ended. */
export function foldsOf({ start, grid }: Timeline, count: number): TimeRange[] {
  const edge = (fold: number): number =>
    fold === 0 ? start : fold === count ? Infinity : (grid[Math.floor((fold * grid.length) / count)] ?? start);
  return Array.from({ length: count }, (_, fold) => ({ from: edge(fold), to: edge(fold + 1) }));
}

/** Sums values into the period that ends at or next after each one's time. Those outside the periods are left out. */
export function sumOnGrid(time: Float64Array, values: Float64Array, grid: Float64Array, after: number): Float64Array {
  const sums = new Float64Array(grid.length);
  for (let row = lowerBound(time, after), period = 0; row < time.length; row++) {
    while (grid[period] < time[row]) period++;
    if (period < grid.length) sums[period] += values[row];
  }
  return sums;
}
