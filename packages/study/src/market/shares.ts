import { type Allocator, distinctSorted, Frame, lowerBound, logReturns } from '@afml/core';
import { weighSeries, withoutPadding } from '@afml/portfolio';
import { foldsOf, sumOnGrid, thinned, type Timeline } from './timeline.js';
import type { Instrument, Universe } from './universe.js';

const WINDOW = 250;

/** Each instrument's share of the capital from some time on. An instrument that is not named has none. */
export interface Shares {
  from: number;
  shares: Record<string, number>;
}

/** The time of an instrument's last bar, unless that is so near the end of the data that it still trades. */
export function delistedAt({ bars }: Universe, { range }: Timeline, { to }: Instrument): number {
  return bars.time[to - 1] < range.to - 0.02 * (range.to - range.from) ? bars.time[to - 1] : Infinity;
}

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
    const returns = logReturns(bars.close.subarray(from, to));
    return sumOnGrid(bars.time.subarray(from, to), returns, window, window[0]).subarray(1).map(Math.expm1);
  });
  const returns = withoutPadding(
    new Frame(
      listed.map(({ name }) => name),
      columns,
    ),
  );
  const trading = returns.names.filter((name) => !returns.column(name).some(Number.isNaN));
  return trading.length === 0 ? undefined : weighSeries(returns.select(trading), allocator).weights;
}

/**
 * The shares over time, the last being those after the data. An allocator sets them at each walk-forward fold. Equal
 * shares go to the instruments listed at the time, so that none is held back for one that is dead or yet to come.
 */
export function sharesOf(universe: Universe, timeline: Timeline, folds: number, allocator?: Allocator): Shares[] {
  const { bars, instruments } = universe;
  const lives = instruments.map((instrument) => ({
    name: instrument.name,
    listed: bars.time[instrument.from],
    delisted: delistedAt(universe, timeline, instrument),
  }));
  const equalAt = (time: number): Shares['shares'] => {
    const living = lives.filter(({ listed, delisted }) => listed <= time && (time < delisted || delisted === Infinity));
    return Object.fromEntries(living.map(({ name }) => [name, 1 / living.length]));
  };
  if (!allocator || instruments.length < 2) {
    const changes = lives.flatMap(({ listed, delisted }) => [listed, delisted]).filter((time) => time > timeline.start);
    return Array.from(distinctSorted([timeline.start, ...changes]), (from) => ({ from, shares: equalAt(from) }));
  }
  const clock = thinned(distinctSorted(bars.time), 1.5 * timeline.barCount);
  const times = [...foldsOf(timeline, folds).map(({ from }) => from), Infinity];
  return times.map((from) => ({ from, shares: allocate(universe, allocator, clock, from) ?? equalAt(from) }));
}

export const finalShare = (schedule: readonly Shares[], instrument: string): number =>
  schedule[schedule.length - 1].shares[instrument] ?? 0;
