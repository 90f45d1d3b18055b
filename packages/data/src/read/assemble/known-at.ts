import { AfmlError, DAY_MS, parseDuration, rowsByCode } from '@afml/core';
import type { Layout } from '../layout/layout.js';
import type { Rows } from './rows.js';

const HOUR = 3_600_000;
/** Bars are on a clock if at least this share of their gaps are the same. */
const REGULAR_SHARE = 0.3;

/** The length of bars, from how often each gap between their stamps occurs. Off the clock, it is the longest gap. */
export function barLength(gaps: Map<number, number>, daily: boolean): number | undefined {
  let total = 0;
  let shortest = Infinity;
  let longest = 0;
  let duration = 0;
  let most = 0;
  for (const [gap, count] of gaps) {
    total += count;
    shortest = Math.min(shortest, gap);
    longest = Math.max(longest, gap);
    if (count > most || (count === most && gap < duration)) [duration, most] = [gap, count];
  }
  // A few gaps may all be weekends.
  if (daily && (total === 0 || (shortest >= 23 * HOUR && shortest <= (total < 3 ? 4 * DAY_MS : 25 * HOUR))))
    return DAY_MS;
  if (total === 0) return undefined;
  if (shortest >= 25 * DAY_MS && longest <= 34 * DAY_MS) return Math.max(longest, 31 * DAY_MS);
  const regular =
    most >= total * REGULAR_SHARE && (most > 1 || total === 1 || [...gaps.keys()].every((gap) => gap % duration === 0));
  return regular ? duration : longest;
}

export function countGap(gaps: Map<number, number>, gap: number): void {
  if (gap > 0) gaps.set(gap, (gaps.get(gap) ?? 0) + 1);
}

/** What a layout says of when its bars close, where their spacing is not needed: a delay after the stamp. */
export function knownDelay({ stamp, timeFormat }: Layout, barDuration: string | undefined): number | undefined {
  if (stamp === 'known') return 0;
  // A date names a whole day, so even a closing date is known only when that day ends.
  if (stamp === 'close') return timeFormat.daily ? DAY_MS : 0;
  return barDuration === undefined ? undefined : parseDuration(barDuration);
}

/** Vendors give the last instant that is inside the bar, such as 09:59:59.999. */
export const closingInstant = (closeTime: number): number =>
  closeTime % 1000 >= 999 ? Math.ceil(closeTime / 1000) * 1000 : closeTime;

export const unknownLength = (): AfmlError =>
  new AfmlError('bad-file', 'One bar does not show how long a bar lasts, so its close cannot be timed.', {
    remedy: 'Set barDuration (--bar-duration), or barStamp (--bar-stamp) to close.',
    option: 'barDuration',
  });

/**
 * When each bar was known, for rows in ascending time. An open-stamped bar is known after the usual gap, or when the
 * next one opens if that is sooner. Bars that follow no clock are known when the next one opens.
 */
export function knownAt(rows: Rows, layout: Layout, barDuration: string | undefined): Float64Array {
  const { time, instrument } = rows;
  const given = rows.values.get('closeTime');
  if (given) return given.map(closingInstant);
  const delay = knownDelay(layout, barDuration);
  if (delay === 0) return time;

  const groups = instrument ? rowsByCode(instrument) : [new Int32Array(time.length).map((_, row) => row)];
  const lengths = groups.map((group) => {
    if (delay !== undefined) return delay;
    const gaps = new Map<number, number>();
    for (let at = 1; at < group.length; at++) countGap(gaps, time[group[at]] - time[group[at - 1]]);
    return barLength(gaps, layout.timeFormat.daily);
  });
  const known = new Float64Array(time.length);
  groups.forEach((group, code) => {
    const duration = lengths[code] ?? lengths.find(Boolean);
    if (!duration) throw unknownLength();
    // Days vary by an hour and months by days, so a gap that is only a little long is no break in trading.
    const longestBar =
      duration > DAY_MS && delay === undefined ? duration * 1.5 : duration >= DAY_MS ? duration + HOUR : duration;
    const shortestBar = duration >= DAY_MS ? duration - HOUR : duration;
    let next = Infinity;
    for (let at = group.length - 1; at >= 0; at--) {
      const opened = time[group[at]];
      if (at + 1 < group.length && time[group[at + 1]] > opened) next = time[group[at + 1]];
      const closesAtNext = next - opened <= longestBar && (delay === undefined || next - opened >= shortestBar);
      known[group[at]] = closesAtNext ? next : opened + duration;
    }
  });
  return known;
}
