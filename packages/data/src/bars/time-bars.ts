import { defineBars, durationSchema, parseDuration } from '@afml/core';
import { z } from 'zod';
import { positiveDurationSchema } from '../columns/times.js';
import { commonOptions, roundLot } from './measures.js';

/**
 * A bar for each period [start, start + interval) that has trades (§2.3.1.1), stamped at the end of the period. Periods
 * are counted from midnight UTC on 1 January 1970, plus `offset`. A stream gives a bar when a later trade arrives.
 */
export const TimeBars = defineBars({
  id: 'time-bars',
  version: 1,
  description: 'Bars of equal clock time',
  module: import.meta.url,
  schema: z.strictObject({
    interval: positiveDurationSchema.describe('Length of a bar'),
    offset: durationSchema.default('0s').describe("Shifts the periods: with '1d', '22h' ends each day at 22:00 UTC"),
    ...commonOptions,
  }),
  roundLot,
  init: (options) => ({
    interval: parseDuration(options.interval),
    offset: parseDuration(options.offset),
    end: -Infinity,
    previousEnd: -Infinity,
  }),
  nextClose(state, { time }, from, to) {
    const { interval, offset, end } = state;
    let row = from;
    while (row < to && time[row] < end) row++;
    if (row === to) return -1;
    const next = offset + (Math.floor((time[row] - offset) / interval) + 1) * interval;
    state.previousEnd = end;
    // With an interval that is not a whole number of milliseconds, rounding can put the end on the trade itself.
    state.end = next > time[row] ? next : next + interval;
    return row;
  },
  closeTime: (state) => state.previousEnd,
});
