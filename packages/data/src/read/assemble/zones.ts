import type { Rows } from './rows.js';

// Zones change their offset on a quarter of an hour.
const QUARTER_HOUR = 900_000;

/** Turns wall-clock times into instants, in place, for rows in the order in which they happened. */
export type ZoneShift = (rows: Rows) => void;

/**
 * The hour that repeats when clocks go back is told apart by order: its second pass starts where an instrument's
 * time steps back, or, for bars, repeats. A time that clocks skipped is read by the offset before the change.
 */
export async function zoneShift(zone: string, distinctTimes: boolean): Promise<ZoneShift> {
  const { Temporal } = await import('temporal-polyfill');
  const offsetsAt = (wall: number): [first: number, second: number] => {
    const clock = Temporal.Instant.fromEpochMilliseconds(wall).toZonedDateTimeISO('UTC').toPlainDateTime();
    const offset = (disambiguation: 'compatible' | 'later'): number =>
      wall - clock.toZonedDateTime(zone, { disambiguation }).epochMilliseconds;
    return [offset('compatible'), offset('later')];
  };
  const offsets = new Map<number, [number, number]>();
  const offsetsNear = (wall: number): [number, number] => {
    const start = Math.floor(wall / QUARTER_HOUR) * QUARTER_HOUR;
    const found = offsets.get(start) ?? offsetsAt(start);
    offsets.set(start, found);
    return found;
  };
  const latest: number[] = [];
  let quarter = NaN;
  let first = 0;
  let second = 0;
  return ({ time, instrument, values }) => {
    const closeTime = values.get('closeTime');
    for (let row = 0; row < time.length; row++) {
      const now = Math.floor(time[row] / QUARTER_HOUR);
      if (now !== quarter) {
        quarter = now;
        [first, second] = offsetsNear(time[row]);
      }
      const code = instrument ? instrument[row] : 0;
      // A step back of under a minute is a late trade report.
      const secondPass = first !== second && time[row] - first <= latest[code] - (distinctTimes ? 0 : 60_000);
      latest[code] = time[row] -= secondPass ? second : first;
      if (closeTime) closeTime[row] -= offsetsNear(closeTime[row])[secondPass ? 1 : 0];
    }
  };
}
