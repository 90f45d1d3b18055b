import { DAY_MS } from '@afml/core';
import { localClock } from './local-clock.js';

export interface BusinessDays {
  businessDays: number;
  timeZone: string;
  holidays: readonly string[];
}

function isWeekend(day: number): boolean {
  // Day 2, 3 January 1970, was a Saturday.
  return (((day - 2) % 7) + 7) % 7 < 2;
}

/** Returns a function that moves a time to the same wall-clock time, so many weekdays that are not holidays later. */
export function businessDayShift({ businessDays, timeZone, holidays }: BusinessDays): (time: number) => number {
  const clock = localClock(timeZone);
  const closed = new Set(holidays.map((date) => Date.parse(date) / DAY_MS));
  let lastDay = NaN;
  let daysAhead = 0;
  return (time) => {
    const local = clock.toLocal(time);
    const day = Math.floor(local / DAY_MS);
    if (day !== lastDay) {
      lastDay = day;
      daysAhead = 0;
      for (let counted = 0; counted < businessDays;) {
        const candidate = day + ++daysAhead;
        if (!isWeekend(candidate) && !closed.has(candidate)) counted++;
      }
    }
    return clock.toEpoch(local + daysAhead * DAY_MS);
  };
}
