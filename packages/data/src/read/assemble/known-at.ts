import { AfmlError, DAY_MS, parseDuration, rowsByCode, takeRows } from '@afml/core';
import type { Layout } from '../layout/layout.js';
import type { Rows } from './rows.js';

const HOUR = 3_600_000;
/** Bars are on a clock if at least this share of their gaps are the same. */
const REGULAR_SHARE = 0.3;
/** Bars are on no clock if more than this share of them have the stamp of the bar before. */
const REPEATED_SHARE = 0.05;
/** So many gaps in a row, all longer than the usual one, show a stretch of coarser bars. */
const COARSE_RUN = 20;
/** The longest month, quarter, half-year and year. */
const CALENDAR_PERIODS = [31, 92, 184, 366].map((days) => days * DAY_MS);

/** The length of bars, from how often each gap between their stamps occurs. Off the clock, it is the longest gap. */
export function barLength(gaps: Map<number, number>, daily: boolean): number | undefined {
  let total = 0;
  let weekly = 0;
  let shortest = Infinity;
  let longest = 0;
  let duration = 0;
  let most = 0;
  for (const [gap, count] of gaps) {
    if (gap === 0) continue;
    total += count;
    if (gap > 5 * DAY_MS) weekly += count;
    shortest = Math.min(shortest, gap);
    longest = Math.max(longest, gap);
    if (count > most || (count === most && gap < duration)) [duration, most] = [gap, count];
  }
  if (total === 0) return daily ? DAY_MS : undefined;
  // A few gaps may all be weekends. Yahoo ends weekly and monthly files with a row for today, so one day proves nothing.
  const hasDays = shortest >= 23 * HOUR && shortest <= (total < 3 ? 4 * DAY_MS : 25 * HOUR);
  if (daily && hasDays && weekly <= total / 2) return DAY_MS;
  if (shortest >= 25 * DAY_MS && longest <= 34 * DAY_MS) return Math.max(longest, 31 * DAY_MS);
  const regular =
    most >= total * REGULAR_SHARE &&
    (daily || (gaps.get(0) ?? 0) <= total * REPEATED_SHARE) &&
    (most > 1 || total === 1 || [...gaps.keys()].every((gap) => gap % duration === 0));
  return regular ? longestPeriod(duration) : longest;
}

const longestPeriod = (duration: number): number =>
  CALENDAR_PERIODS.find((longest) => duration <= longest && duration >= longest - 4 * DAY_MS) ?? duration;

/** The length of each bar: the usual one, but for the coarser bars with which MetaTrader fills a history's early years. */
function localLengths(stamps: Float64Array, usual: number): Float64Array {
  const lengths = new Float64Array(stamps.length).fill(usual);
  for (let end = 1, run = 0; end < stamps.length; end++) {
    run = stamps[end] - stamps[end - 1] > usual ? run + 1 : 0;
    if (run < COARSE_RUN) continue;
    let shortest = Infinity;
    for (let at = end - COARSE_RUN; at < end; at++) shortest = Math.min(shortest, stamps[at + 1] - stamps[at]);
    for (let at = end - COARSE_RUN; at < end; at++) lengths[at] = Math.max(lengths[at], shortest);
  }
  return lengths;
}

export function countGap(gaps: Map<number, number>, gap: number): void {
  if (gap >= 0) gaps.set(gap, (gaps.get(gap) ?? 0) + 1);
}

/** What a layout says of when its bars close, where their spacing is not needed: a delay after the stamp. */
export function knownDelay({ stamp, timeFormat }: Layout, barDuration: string | undefined): number | undefined {
  if (stamp === 'known') return 0;
  // A date names a whole day, so even a closing date is known only when that day ends.
  if (stamp === 'close') return timeFormat.daily ? DAY_MS : 0;
  return barDuration === undefined ? undefined : parseDuration(barDuration);
}

/** Vendors give the last instant that is inside the bar: 09:59:59.999, or 09:59:59 if they count in seconds. */
export const closingInstants = ({ time, values }: Rows): Float64Array | undefined =>
  values.get('closeTime')?.map((closed, row) => {
    const lastSecond = closed % 60_000 === 59_000 && time[row] % 60_000 === 0;
    return lastSecond || closed % 1000 >= 999 ? (Math.floor(closed / 1000) + 1) * 1000 : closed;
  });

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
  const given = closingInstants(rows);
  if (given) return given;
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
    const usual = lengths[code] ?? lengths.find(Boolean);
    if (!usual) throw unknownLength();
    const stamps = takeRows(time, group);
    const durations = delay === undefined ? localLengths(stamps, usual) : undefined;
    let next = Infinity;
    for (let at = group.length - 1; at >= 0; at--) {
      const opened = stamps[at];
      if (at + 1 < group.length && stamps[at + 1] > opened) next = stamps[at + 1];
      const duration = durations?.[at] ?? usual;
      // Days vary by an hour and months by days, so a gap that is only a little long is no break in trading.
      const longestBar =
        duration > DAY_MS && delay === undefined ? duration * 1.5 : duration >= DAY_MS ? duration + HOUR : duration;
      const shortestBar = duration >= DAY_MS ? duration - HOUR : duration;
      const closesAtNext = next - opened <= longestBar && (delay === undefined || next - opened >= shortestBar);
      known[group[at]] = closesAtNext ? next : opened + duration;
    }
  });
  return known;
}
