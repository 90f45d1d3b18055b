import { type Bars, lowerBound, type Signals, type Snapshot, takeRows, type TrackedBets } from '@afml/core';
import { activeBetAverage, activeBetCounts, discretize } from '@afml/portfolio';
import type { StrategySettings } from '../definition/schema.js';

/** The next bars of one instrument, with the calls made on them. */
export interface CalledChunk {
  bars: Bars;
  target: Float64Array;
  /** Ascending positions in this chunk, with one call for each. */
  events: Int32Array;
  calls: Signals;
}

export interface PositionChunk extends TrackedBets {
  /** The position wanted at each bar's close. */
  position: Float64Array;
  /** For each opened bet, its place among the chunk's events, and its signed size. */
  event: Int32Array;
  size: Float64Array;
}

export interface PositionSnapshot {
  barsSeen: number;
  tracker: Snapshot;
  counts: Snapshot;
  sizer: Snapshot;
  average: Snapshot;
}

export interface PositionStream {
  push(chunk: CalledChunk): PositionChunk;
  snapshot(): PositionSnapshot;
}

/**
 * Turns one instrument's calls into positions: it opens a bet on each, sizes it, follows it to its barrier, and averages
 * the bets that are open. A backtest is this stream on one chunk, so it bets exactly as a live run does.
 */
export function positionStream(
  { labels, sizing }: Pick<StrategySettings, 'labels' | 'sizing'>,
  snapshot?: PositionSnapshot,
): PositionStream {
  const tracker = labels.stream(snapshot?.tracker);
  const counts = activeBetCounts(snapshot?.counts);
  const sizer = sizing.sizer.stream(snapshot?.sizer);
  const average = activeBetAverage(snapshot?.average);
  let barsSeen = snapshot?.barsSeen ?? 0;
  return {
    push({ bars, target, events, calls }) {
      const count = bars.close.length;
      const sides = new Float64Array(count);
      for (let i = 0; i < events.length; i++) sides[events[i]] = calls.side[i];
      const { opened, closed } = tracker.push({ bars, events, target, side: sides });
      const { start } = opened;
      const event = start.map((bar) => lowerBound(events, bar - barsSeen));
      barsSeen += count;

      const side = takeRows(calls.side, event);
      const active = counts.push({ bars: count, opened: { start, size: side }, closed });
      const size = sizer.push({
        side,
        probability: takeRows(calls.probability, event),
        classCount: calls.classCount,
        ...active,
      });
      const position = discretize(average.push({ bars: count, opened: { start, size }, closed }), {
        step: sizing.step,
      });
      return { position, opened, closed, event, size };
    },
    snapshot: () => ({
      barsSeen,
      tracker: tracker.snapshot(),
      counts: counts.snapshot(),
      sizer: sizer.snapshot(),
      average: average.snapshot(),
    }),
  };
}
