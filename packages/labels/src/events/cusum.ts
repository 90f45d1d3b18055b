import { AfmlError, componentOption, defineEvents, type Numbers, parseOptions, toFloat64 } from '@afml/core';
import { z } from 'zod';
import { larger, smaller } from '../extremes.js';
import { checkPrice, checkSameLength } from '../prices.js';

/** A move that equals the threshold must not fire because its logarithm was rounded up. */
const ROUNDING = 1e-12;
const GROUP = 4;

/** The upward sum is log(price / low) and the downward sum is log(price / high), so no price needs a logarithm. */
interface CusumState {
  seen: number;
  low: number;
  high: number;
  thresholdKnown: boolean;
}

const initialState = (): CusumState => ({ seen: 0, low: NaN, high: NaN, thresholdKnown: false });

function checkThreshold(threshold: number, position: number): void {
  if (threshold >= 0 && threshold < Infinity) return;
  throw new AfmlError('bad-input', `The CUSUM threshold at position ${position} is ${threshold}.`, {
    remedy: 'Give a log return of 0 or more. It may be NaN only at the start, while it warms up.',
    option: 'threshold',
    value: threshold,
  });
}

/**
 * Passes over bars, four at a time, while the whole range of prices since the last reset stays below their
 * thresholds. A log return is less than the simple return, so no event lies there. NaN stops it.
 */
function skipQuietBars(
  state: CusumState,
  prices: Float64Array,
  thresholds: Float64Array,
  multiplier: number,
  from: number,
): number {
  const varies = thresholds.length > 1;
  let threshold = thresholds[0];
  let { low, high } = state;
  let i = from;
  for (; i + GROUP <= prices.length; i += GROUP) {
    const first = prices[i];
    const second = prices[i + 1];
    const third = prices[i + 2];
    const fourth = prices[i + 3];
    const highest = larger(high, larger(larger(first, second), larger(third, fourth)));
    const lowest = smaller(low, smaller(smaller(first, second), smaller(third, fourth)));
    if (varies)
      threshold = smaller(smaller(thresholds[i], thresholds[i + 1]), smaller(thresholds[i + 2], thresholds[i + 3]));
    const range = highest - lowest;
    // The second test keeps the prices close enough for their extremes to be exact.
    if (!(range < multiplier * threshold * lowest && range < 0.5 * lowest)) break;
    low = lowest;
    high = highest;
  }
  state.low = low;
  state.high = high;
  return i;
}

/** The exact rule for one bar. As in Snippet 2.4, only the sum that fires is reset. */
function fires(state: CusumState, price: number, threshold: number, position: number): boolean {
  const started = !Number.isNaN(state.low);
  if (!started && Number.isNaN(price)) return false;
  checkPrice(price, position);
  state.low = started ? Math.min(state.low, price) : price;
  state.high = started ? Math.max(state.high, price) : price;

  if (!state.thresholdKnown && Number.isNaN(threshold)) return false;
  checkThreshold(threshold, position);
  state.thresholdKnown = true;

  if (state.high - price > threshold * price && Math.log(state.high / price) > threshold + ROUNDING) {
    state.high = price;
    return true;
  }
  if (price - state.low > threshold * state.low && Math.log(price / state.low) > threshold + ROUNDING) {
    state.low = price;
    return true;
  }
  return false;
}

/** `thresholds` has a value for each price, or one for all. */
function detect(state: CusumState, prices: Float64Array, thresholds: Float64Array, multiplier: number): Int32Array {
  const events: number[] = [];
  for (let i = 0; i < prices.length;) {
    if (state.thresholdKnown) i = skipQuietBars(state, prices, thresholds, multiplier, i);
    for (const stop = Math.min(i + GROUP, prices.length); i < stop; i++) {
      const threshold = multiplier * thresholds[thresholds.length === 1 ? 0 : i];
      if (fires(state, prices[i], threshold, state.seen + i)) events.push(i);
    }
  }
  state.seen += prices.length;
  return new Int32Array(events);
}

const multiplierSchema = z.number().positive().default(1).describe('Scales the threshold');

const seriesSchema = z.custom<Numbers>(
  (value) => typeof value === 'object' && value !== null && 'length' in value,
  'expected a series with one value for each price',
);

const functionSchema = z.strictObject({
  threshold: z.union([z.number().positive(), seriesSchema]),
  multiplier: multiplierSchema,
});

export interface CusumOptions {
  /** A log return, or a series with one for each price, such as a volatility. */
  threshold: number | Numbers;
  /** Scales the threshold. Default 1. */
  multiplier?: number;
}

/**
 * The symmetric CUSUM filter (§2.5.2.1): the positions at which the log price has risen from its low, or fallen from
 * its high, by strictly more than the threshold since that side last fired.
 *
 * A threshold series is read at each bar, so nothing comes from the future. Moves accumulate while it is still NaN,
 * but no event fires. Snippet 2.4 sums raw differences; this sums log returns.
 */
export function cusumFilter(prices: Numbers, options: CusumOptions): Int32Array {
  const { threshold, multiplier } = parseOptions(functionSchema, options, 'cusumFilter');
  if (typeof threshold !== 'number') checkSameLength('threshold', threshold, prices.length);
  const thresholds = toFloat64(typeof threshold === 'number' ? [threshold] : threshold);
  return detect(initialState(), toFloat64(prices), thresholds, multiplier);
}

/** {@link cusumFilter} on the closes of each instrument. Its threshold may be an indicator, such as a volatility. */
export const CusumFilter = defineEvents({
  id: 'cusum-filter',
  version: 1,
  description: 'Bars at which the price has run further than a threshold from its recent low or high',
  module: import.meta.url,
  schema: z.strictObject({
    threshold: z
      .union([z.number().positive(), componentOption('indicator')])
      .refine(
        (value) => typeof value === 'number' || value.outputs?.length === 1,
        'expected an indicator with one output',
      )
      .describe('A log return, or an indicator that gives one for each bar'),
    multiplier: multiplierSchema,
  }),
  inputs: ({ threshold }) => (typeof threshold === 'number' ? [] : [threshold]),
  init: initialState,
  step: (state, { close }, { threshold, multiplier }, inputs) =>
    detect(state, close, typeof threshold === 'number' ? Float64Array.of(threshold) : inputs[0], multiplier),
});
