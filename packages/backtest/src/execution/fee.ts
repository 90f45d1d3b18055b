import { type Bars, DAY_MS, type Ticks } from '@afml/core';

/** Liquid shares, futures and currencies; and what large crypto exchanges charge a small taker of spot. */
export const DEFAULT_FEE_BPS = { listed: 1, crypto: 10 } as const;

/** Longer than the step between daily bars, and shorter than a weekend. */
const CLOSURE_MS = 1.5 * DAY_MS;
const WEEK_MS = 7 * DAY_MS;

/** Crypto trades in fractions of a unit, as adjusted volumes and currency lots do too, but it alone never closes. */
export function tradesLikeCrypto(data: Ticks | Bars): boolean {
  const { time } = data;
  const sizes = 'price' in data ? data.size : data.volume;
  if (!sizes) return false;
  let [fractional, closures, lastTraded] = [0, 0, time[0]];
  for (let row = 0; row < time.length; row++) {
    // Some vendors fill weekends with empty bars.
    if (!(sizes[row] > 0)) continue;
    if (sizes[row] > Math.floor(sizes[row])) fractional++;
    if (time[row] - lastTraded > CLOSURE_MS) closures++;
    lastTraded = time[row];
  }
  return 2 * fractional > time.length && 2 * closures * WEEK_MS <= time[time.length - 1] - time[0];
}
