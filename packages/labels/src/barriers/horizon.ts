import { durationSchema, parseDuration } from '@afml/core';
import { z } from 'zod';
import { businessDayShift } from '../calendar/business-days.js';
import { timeZoneSchema } from '../calendar/local-clock.js';

const MAX_BUSINESS_DAYS = 10_000;

const positiveDuration = durationSchema.refine(
  (duration) => parseDuration(duration) > 0,
  'expected a duration above 0',
);

const inBars = { bars: z.int().min(1).describe('Bars after the event') };
const inCalendarTime = { duration: positiveDuration.describe("Calendar time after the event, such as '4h'") };
const inBusinessDays = {
  businessDays: z.int().min(1).max(MAX_BUSINESS_DAYS).describe('Weekdays after the event, at the same time of day'),
  timeZone: timeZoneSchema,
  holidays: z.array(z.iso.date()).default([]).describe('Dates that do not count, as YYYY-MM-DD'),
};

export const horizonSchema = z.union([
  z.strictObject(inBars, 'expected { bars: 50 }'),
  z.strictObject(inCalendarTime, "expected { duration: '4h' }"),
  z.strictObject(inBusinessDays, 'expected { businessDays: 1 }'),
]);

/** How long a bet may stay open. The unit is always explicit, because a calendar day can pass with no trading. */
export type Horizon = z.input<typeof horizonSchema>;

export type ResolvedHorizon = z.output<typeof horizonSchema> | null;

/** When the bets placed at `start` expire: a position in the stream for a horizon in bars, and otherwise a time. */
export function deadlines(
  horizon: ResolvedHorizon,
  start: Int32Array,
  time: Float64Array,
  offset: number,
): Float64Array {
  const deadline = new Float64Array(start.length);
  if (horizon === null) return deadline.fill(Infinity);
  if ('bars' in horizon) {
    for (let bet = 0; bet < start.length; bet++) deadline[bet] = offset + start[bet] + horizon.bars;
  } else if ('duration' in horizon) {
    const length = parseDuration(horizon.duration);
    for (let bet = 0; bet < start.length; bet++) deadline[bet] = time[start[bet]] + length;
  } else {
    const shift = businessDayShift(horizon);
    for (let bet = 0; bet < start.length; bet++) deadline[bet] = shift(time[start[bet]]);
  }
  return deadline;
}
