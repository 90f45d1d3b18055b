import { type Allocator, distinctSorted, Frame, lowerBound } from '@afml/core';
import { weighSeries } from '@afml/portfolio';
import { foldsOf, sumOnGrid, thinned, type Timeline } from './timeline.js';
import type { Universe } from './universe.js';

const WINDOW = 250;

/** Shares from the returns before `time`, among the instruments that traded throughout the window. */
function allocate(
  { bars, instruments }: Universe,
  allocator: Allocator,
  clock: Float64Array,
  time: number,
): Record<string, number> | undefined {
  const window = clock.subarray(0, lowerBound(clock, time)).subarray(-WINDOW - 1);
  const recent = window[Math.floor(0.95 * window.length)];
  const listed = instruments.filter(
    ({ from, to }) => bars.time[from] <= window[Math.floor(0.05 * window.length)] && bars.time[to - 1] >= recent,
  );
  if (listed.length === 0 || window.length < 20) return undefined;
  const columns = listed.map(({ from, to }) => {
    const close = bars.close.subarray(from, to);
    const logReturns = close.map((price, row) => (row === 0 ? 0 : Math.log(price / close[row - 1])));
    return sumOnGrid(bars.time.subarray(from, to), logReturns, window, window[0]).subarray(1).map(Math.expm1);
  });
  return weighSeries(
    new Frame(
      listed.map(({ name }) => name),
      columns,
    ),
    allocator,
  ).weights;
}

/** Each instrument's share of the capital during each walk-forward fold, and last, after the data. */
export function sharesOf(
  universe: Universe,
  timeline: Timeline,
  folds: number,
  allocator?: Allocator,
): Record<string, number>[] {
  const { instruments } = universe;
  const equal = Object.fromEntries(instruments.map(({ name }) => [name, 1 / instruments.length]));
  const clock =
    allocator && instruments.length > 1
      ? thinned(distinctSorted(universe.bars.time), 1.5 * timeline.barCount)
      : undefined;
  const times = [...foldsOf(timeline, folds).map(({ from }) => from), Infinity];
  return times.map((time) => (allocator && clock && allocate(universe, allocator, clock, time)) ?? equal);
}
