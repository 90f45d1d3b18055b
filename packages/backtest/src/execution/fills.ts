import { durationSchema, parseDuration, parseOptions, type Bars, type Ticks } from '@afml/core';
import { z } from 'zod';
import { checkOneInstrument, checkTimes } from '../series.js';

/** Where and when a decision taken at each bar's close is filled. Both are NaN once the data holds no fill. */
export interface Fills {
  readonly price: Float64Array;
  readonly time: Float64Array;
}

export const latencySchema = durationSchema
  .default('1s')
  .describe("The least time between a decision and its fill, such as '1s' or '250ms'");

const tickOptions = z.strictObject({ latency: latencySchema, spreadBps: z.number().min(0).lt(1e4).default(0) });

function unfilled(count: number): Fills {
  return { price: new Float64Array(count).fill(NaN), time: new Float64Array(count).fill(NaN) };
}

/**
 * Fills each decision at the first trade at least `latency` (default 1 s) after the bar's close. The very next trade
 * usually belongs to the burst that closed the bar, and nobody reacting to that bar could have had it. Even with no
 * latency, a trade stamped with the bar's own time is never used. Give cleaned ticks, or a bad print becomes a fill.
 *
 * Given `spreadBps` and ticks with sides, the price is that trade's midpoint. Sides persist, so the trade after a fall is
 * usually at the bid again, where no buyer is filled; `backtest` charges the spread from the midpoint instead.
 */
export function fillsOnTicks(
  bars: Pick<Bars, 'time' | 'instrument'>,
  ticks: Pick<Ticks, 'time' | 'price' | 'side' | 'instrument'>,
  options: z.input<typeof tickOptions> = {},
): Fills {
  const parsed = parseOptions(tickOptions, options, 'fillsOnTicks');
  const latency = parseDuration(parsed.latency);
  const halfSpread = parsed.spreadBps / 2e4;
  checkOneInstrument(bars, 'bars');
  checkOneInstrument(ticks, 'ticks');
  checkTimes(bars.time);
  const fills = unfilled(bars.time.length);
  const { time, price, side } = ticks;
  let tick = 0;
  for (let bar = 0; bar < bars.time.length; bar++) {
    const decided = bars.time[bar];
    const earliest = decided + latency;
    while (tick < time.length && (time[tick] < earliest || time[tick] === decided)) tick++;
    if (tick === time.length) break;
    fills.price[bar] = price[tick] / (1 + halfSpread * (side?.[tick] ?? 0));
    fills.time[bar] = time[tick];
  }
  return fills;
}

/**
 * Fills each decision at the next bar's open, or at its close where there is no open. An open that is missing or 0 in
 * one row counts as none. A bar is stamped only at its close, so that is the fill's time: the open is known by then.
 */
export function fillsOnBars(bars: Pick<Bars, 'time' | 'close' | 'open' | 'instrument'>): Fills {
  checkOneInstrument(bars, 'bars');
  checkTimes(bars.time);
  const fills = unfilled(bars.time.length);
  for (let next = 1; next < bars.time.length; next++) {
    fills.price[next - 1] = bars.open?.[next] || bars.close[next];
    fills.time[next - 1] = bars.time[next];
  }
  return fills;
}
