import { DAY_MS, defineBars } from '@afml/core';
import { z } from 'zod';
import { mean } from '@afml/core/stats';
import { commonOptions, REACHED, roundLot } from './measures.js';

interface Activity {
  /** Infinite until a day has been seen, unless the user gives a first one. */
  threshold: number;
  total: number;
  barStart: number;
  dayEnd: number;
  today: number;
  /** The value traded on each recent day, oldest first. */
  days: number[];
}

/**
 * Dollar bars whose threshold is the mean value traded on the last `days` days, over `barsPerDay`. A day is the 24
 * hours from a trade, and the next begins with the first trade after that, so weekends and holidays do not count and no
 * time zone is needed. The first day has no past: without `firstThreshold`, its bars last 24 hours over `barsPerDay`.
 */
export const AdaptiveDollarBars = defineBars({
  id: 'adaptive-dollar-bars',
  version: 1,
  description: 'Dollar bars sized from trailing activity to give a set number a day',
  module: import.meta.url,
  schema: z.strictObject({
    barsPerDay: z.number().positive().default(50).describe('Bars wanted on a day of average activity'),
    days: z.int().min(1).max(10_000).default(20).describe('Trading days in the trailing average'),
    firstThreshold: z.number().positive().optional().describe('Threshold for the first day'),
    ...commonOptions,
  }),
  roundLot,
  init: ({ firstThreshold = Infinity }): Activity => ({
    threshold: firstThreshold,
    total: 0,
    barStart: NaN,
    dayEnd: -Infinity,
    today: 0,
    days: [],
  }),
  nextClose(state, ticks, from, to, { barsPerDay, days }) {
    for (let row = from; row < to; row++) {
      const time = ticks.time[row];
      if (time >= state.dayEnd) startDay(state, time, barsPerDay, days);
      if (Number.isNaN(state.barStart)) state.barStart = time;
      const value = ticks.value[row];
      state.today += value;
      state.total += value;
      const complete =
        state.threshold < Infinity
          ? state.total >= state.threshold * REACHED
          : time - state.barStart >= DAY_MS / barsPerDay;
      if (!complete) continue;
      state.total = 0;
      state.barStart = NaN;
      return row + 1;
    }
    return -1;
  },
});

function startDay(state: Activity, time: number, barsPerDay: number, days: number): void {
  if (state.today > 0) {
    state.days.push(state.today);
    if (state.days.length > days) state.days.shift();
    state.threshold = mean(state.days) / barsPerDay;
  }
  state.today = 0;
  state.dayEnd = time + DAY_MS;
}
