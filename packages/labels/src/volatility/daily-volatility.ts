import { type Bars, DAY_MS, defineIndicator } from '@afml/core';
import { z } from 'zod';
import { localClock, timeZoneSchema } from '../calendar/local-clock.js';
import { checkPrices } from '../prices.js';
import { addPrice, deviationOptions, returnDeviation } from './return-deviation.js';

/** The few hours from a Sunday evening's open to midnight are no day: as a sixth return they would dilute the week's. */
const SHORTEST_DAY = DAY_MS / 2;

const schema = z.strictObject({ ...deviationOptions('days'), timeZone: timeZoneSchema });
export type DailyVolatilityOptions = z.input<typeof schema>;

/** {@link dailyVolatility} as a component. On intraday bars its warm-up is `minPeriods` days, not bars. */
export const DailyVolatility = defineIndicator({
  id: 'daily-volatility',
  version: 1,
  description: 'Exponentially weighted deviation of the returns from day to day',
  module: import.meta.url,
  schema,
  outputs: ({ span }) => [`dailyVolatility(${span})`],
  needs: () => ['time'],
  warmUp: ({ minPeriods }) => minPeriods,
  memory: ({ span, minPeriods }) => Math.max(Math.ceil(span), minPeriods),
  init: ({ span }) => ({
    seen: 0,
    day: -Infinity,
    sampledAt: -Infinity,
    value: NaN,
    deviation: returnDeviation(span),
  }),
  step(state, { time, close }, { minPeriods, timeZone }) {
    checkPrices(close, state.seen);
    const clock = localClock(timeZone);
    const volatility = new Float64Array(close.length);
    for (let i = 0; i < close.length; i++) {
      const day = Math.floor(clock.toLocal(time[i]) / DAY_MS);
      const isNewDay = day > state.day;
      if (isNewDay) state.day = day;
      if (isNewDay && time[i] - state.sampledAt >= SHORTEST_DAY) {
        state.sampledAt = time[i];
        state.value = addPrice(state.deviation, close[i], minPeriods);
      }
      volatility[i] = state.value;
    }
    state.seen += close.length;
    return volatility;
  },
});

/**
 * Volatility per day, whatever the bars: the exponentially weighted deviation of the returns between the first closes
 * of successive trading days, held until the next day begins. The span counts days. A stub of under 12 hours, such as
 * the Sunday evening of futures and currencies, joins the day after it.
 *
 * Snippet 3.1 looks up the last bar strictly more than a day old, which spans two days on daily bars. On intraday bars
 * its returns overlap almost entirely, so their deviation over 100 bars falls far short of a day's.
 */
export function dailyVolatility(bars: Bars, options?: DailyVolatilityOptions): Float64Array {
  return new DailyVolatility(options).stream().push(bars).columns[0];
}
