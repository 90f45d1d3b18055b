import { DAY_MS } from '@afml/core';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';

function exactOffset(time: number, timeZone: string): number {
  return Temporal.Instant.fromEpochMilliseconds(Math.floor(time)).toZonedDateTimeISO(timeZone).offsetNanoseconds / 1e6;
}

function isTimeZone(name: string): boolean {
  try {
    exactOffset(0, name);
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z
  .string()
  .refine((name) => name === 'UTC' || isTimeZone(name), "expected an IANA time zone such as 'America/New_York'")
  .default('UTC')
  .describe('The time zone in which days begin and end');

/** Converts between epoch time and the wall clock of one zone, both in milliseconds. */
class LocalClock {
  private readonly offsetsAtMidnight = new Map<number, number>();

  constructor(private readonly timeZone: string) {}

  toLocal(time: number): number {
    return time + this.offset(time);
  }

  toEpoch(local: number): number {
    return local - this.offset(local - this.offset(local));
  }

  /** A look-up is slow, so it is made per time only on the days when the clocks change. */
  private offset(time: number): number {
    if (this.timeZone === 'UTC') return 0;
    const day = Math.floor(time / DAY_MS);
    const offset = this.offsetAtMidnight(day);
    return offset === this.offsetAtMidnight(day + 1) ? offset : exactOffset(time, this.timeZone);
  }

  private offsetAtMidnight(day: number): number {
    let offset = this.offsetsAtMidnight.get(day);
    if (offset === undefined) this.offsetsAtMidnight.set(day, (offset = exactOffset(day * DAY_MS, this.timeZone)));
    return offset;
  }
}

const clocks = new Map<string, LocalClock>();

/** One clock for each zone, so that every instrument and chunk shares its look-ups. */
export function localClock(timeZone: string): LocalClock {
  const clock = clocks.get(timeZone) ?? new LocalClock(timeZone);
  clocks.set(timeZone, clock);
  return clock;
}
