import { defineLabeler, type Numbers, parseOptions, toFloat64 } from '@afml/core';
import { z } from 'zod';
import { checkPrices } from '../prices.js';

const windowOptions = {
  minBars: z.int().min(2).default(5).describe('The shortest trend, in bars after the event'),
  maxBars: z.int().min(2).default(20).describe('The longest trend, in bars after the event'),
};

interface Windows {
  minBars: number;
  maxBars: number;
}

const isOrdered = ({ minBars, maxBars }: Windows): boolean => minBars <= maxBars;
const disorder = { path: ['maxBars'], error: 'Make it at least minBars' };

const scanSchema = z.strictObject(windowOptions).refine(isOrdered, disorder);
export type TrendScanOptions = z.input<typeof scanSchema>;

export interface Trends {
  /** The t-value of the slope: infinite on an exact line, and 0 on a flat one. */
  tValue: Float64Array;
  /** How many bars after its start the trend ends. */
  length: Float64Array;
}

/** Each window adds one price to the centred sums of the one before, so a start costs `maxBars` steps. */
function strongestTrends(prices: Float64Array, starts: Int32Array, { minBars, maxBars }: Windows): Trends {
  const tValue = new Float64Array(starts.length).fill(NaN);
  const length = new Float64Array(starts.length).fill(NaN);
  starts.forEach((start, event) => {
    if (start + maxBars >= prices.length || Number.isNaN(prices[start])) return;
    let mean = 0;
    let squares = 0;
    let products = 0;
    let best = -1;
    for (let bars = 1; bars <= maxBars; bars++) {
      const price = prices[start + bars] - prices[start];
      const surprise = price - mean;
      mean += surprise / (bars + 1);
      squares += surprise * (price - mean);
      products += (surprise * bars) / 2;
      if (bars < minBars) continue;

      const explained = (12 * products * products) / (bars * (bars + 1) * (bars + 2));
      const squaredT = explained === 0 ? 0 : ((bars - 1) * explained) / Math.max(0, squares - explained);
      if (squaredT <= best) continue;
      best = squaredT;
      tValue[event] = Math.sign(products) * Math.sqrt(squaredT);
      length[event] = bars;
    }
  });
  return { tValue, length };
}

/**
 * Trend scanning (López de Prado, Machine Learning for Asset Managers, §5.4). From each bar it regresses the price on
 * time over every window of `minBars` to `maxBars` further bars, and keeps the largest absolute t-value, the shortest
 * window winning a tie. Both series are NaN for the last `maxBars` bars.
 *
 * It looks ahead: use it for labels and weights, never as a feature.
 */
export function trendScan(prices: Numbers, options?: TrendScanOptions): Trends {
  const windows = parseOptions(scanSchema, options, 'trendScan');
  const series = toFloat64(prices);
  const first = series.findIndex((price) => !Number.isNaN(price));
  if (first >= 0) checkPrices(series.subarray(first), first);
  return strongestTrends(
    series,
    new Int32Array(series.length).map((_, bar) => bar),
    windows,
  );
}

/**
 * Labels each event with the sign of its strongest trend, as {@link trendScan} finds it. The return runs to the end of
 * that trend, but the span always covers `maxBars`: every window had a say in the label, so purging must cover them all.
 */
export const TrendScanning = defineLabeler({
  id: 'trend-scanning',
  version: 1,
  description: 'Labels each event by the most significant linear trend that follows it',
  module: import.meta.url,
  schema: z
    .strictObject({
      ...windowOptions,
      minTValue: z.number().min(0).default(0).describe('A trend with a smaller absolute t-value is labelled 0'),
    })
    .refine(isOrdered, disorder),
  resolve({ bars: { close }, bets: { start, side } }, options) {
    checkPrices(close, 0);
    const { tValue, length } = strongestTrends(close, start, options);
    return {
      end: start.map((bar, bet) => (Number.isNaN(length[bet]) ? -1 : bar + options.maxBars)),
      return: length.map((bars, bet) => {
        const ratio = close[start[bet] + bars] / close[start[bet]];
        return side?.[bet] === -1 ? 1 - ratio : ratio - 1;
      }),
      label: tValue.map(Math.sign),
      neutral: Uint8Array.from(tValue, (t) => Number(Math.abs(t) < options.minTValue)),
    };
  },
});
