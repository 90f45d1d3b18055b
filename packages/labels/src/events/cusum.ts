import { AfmlError, componentOption, defineEvents, type Numbers, parseOptions, toFloat64 } from '@afml/core';
import { z } from 'zod';
import { larger, smaller, smallestOfFour } from '../extremes.js';
import { checkPrice, checkSameLength } from '../prices.js';

/** A move that equals the threshold must not fire because its logarithm was rounded up. */
const ROUNDING = 1e-12;
const GROUP = 4;
const STRETCH = 1024;

/** The upward sum is log(price / low) and the downward sum is log(price / high), so no price needs a logarithm. */
interface CusumState {
  seen: number;
  low: number;
  high: number;
  warm: boolean;
}

const initialState = (): CusumState => ({ seen: 0, low: Infinity, high: 0, warm: false });

function checkBar(price: number, threshold: number, position: number): void {
  checkPrice(price, position);
  if (threshold >= 0 && threshold < Infinity) return;
  throw new AfmlError('bad-input', `The CUSUM threshold at position ${position} is ${threshold}.`, {
    remedy: 'Give a log return of 0 or more. It may be NaN only at the start, while it warms up.',
    option: 'threshold',
    value: threshold,
  });
}

/** Whether log(higher / lower) is above the threshold. It lies between the two simple returns, which mostly decide. */
function exceeds(higher: number, lower: number, threshold: number): boolean {
  const move = higher - lower;
  const limit = threshold + ROUNDING;
  return move > limit * lower && (move > limit * higher || Math.log(higher / lower) > limit);
}

/** Follows the extremes until both the price and the threshold have a value, and returns that bar. */
function warmUp(state: CusumState, prices: Float64Array, thresholds: Float64Array): number {
  for (let i = 0; i < prices.length; i++) {
    const price = prices[i];
    if (state.high === 0 && Number.isNaN(price)) continue;
    checkPrice(price, state.seen + i);
    state.low = Math.min(state.low, price);
    state.high = Math.max(state.high, price);
    state.warm = !Number.isNaN(thresholds[thresholds.length === 1 ? 0 : i]);
    if (state.warm) return i;
  }
  return prices.length;
}

interface Scan {
  prices: Float64Array;
  /** A value for each price, or one for all. */
  thresholds: Float64Array;
  multiplier: number;
  events: number[];
}

function scan(state: CusumState, { prices, thresholds, multiplier, events }: Scan, from: number, to: number): void {
  const varies = thresholds.length > 1;
  const constant = multiplier * thresholds[0];
  // The unary plus lets the engine keep both in registers.
  let low = +state.low;
  let high = +state.high;
  for (let group = from; group < to; group += GROUP) {
    // Most groups are passed over whole: no event lies in one that keeps the range below its thresholds.
    if (group + GROUP <= to) {
      const first = prices[group];
      const second = prices[group + 1];
      const third = prices[group + 2];
      const fourth = prices[group + 3];
      const highest = larger(high, larger(larger(first, second), larger(third, fourth)));
      const lowest = smaller(low, smaller(smaller(first, second), smaller(third, fourth)));
      const threshold = varies ? multiplier * smallestOfFour(thresholds, group) : constant;
      // NaN fails both tests, and the second keeps the prices close enough for their extremes to be exact.
      if (highest - lowest < threshold * lowest && highest - lowest < 0.5 * lowest) {
        low = lowest;
        high = highest;
        continue;
      }
    }

    const stop = Math.min(group + GROUP, to);
    for (let i = group; i < stop; i++) {
      const price = prices[i];
      const threshold = varies ? multiplier * thresholds[i] : constant;
      if (!(price > 0 && threshold >= 0 && price + threshold < Infinity)) checkBar(price, threshold, state.seen + i);
      if (price < low) low = price;
      else if (price > high) high = price;
      // As in Snippet 2.4, only the sum that fires is reset.
      if (exceeds(high, price, threshold)) high = price;
      else if (exceeds(price, low, threshold)) low = price;
      else continue;
      events.push(i);
    }
  }
  state.low = low;
  state.high = high;
}

function detect(state: CusumState, prices: Float64Array, thresholds: Float64Array, multiplier: number): Int32Array {
  const events: number[] = [];
  // The engine compiles many short calls better than one long loop.
  for (let from = state.warm ? 0 : warmUp(state, prices, thresholds); from < prices.length; from += STRETCH) {
    scan(state, { prices, thresholds, multiplier, events }, from, Math.min(from + STRETCH, prices.length));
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
