import { AfmlError, DAY_MS, parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';
import { checkLengths, checkTimes, finiteFrom, returnsFrom, warmUp } from '../series.js';

/** Say which it is: returns and equity cannot be told apart by looking. `time` is when each value is known. */
export type DrawdownInput = ({ readonly returns: Numbers } | { readonly equity: Numbers }) & {
  readonly time?: Numbers;
};

/** One spell under water. Positions index the input; with returns, a `peak` of −1 is the opening equity. */
export interface Drawdown {
  readonly peak: number;
  readonly trough: number;
  /** Where the peak was regained, or the last position if it never was. */
  readonly end: number;
  readonly recovered: boolean;
  /** The largest loss from the peak, as a fraction of it. */
  readonly depth: number;
  /** Time under water, from `peak` to `end`. */
  readonly periods: number;
  /** The same in calendar days, given times. */
  readonly days: number | null;
}

const series = z.custom<Numbers>().optional();
const inputSchema = z
  .object({ returns: series, equity: series, time: series })
  .refine(({ returns, equity }) => !returns !== !equity, { error: 'expected either { returns } or { equity }' });

/** Compounding back to an old peak can miss it by rounding. */
const AT_PEAK = 1 - 1e-12;

/**
 * Every drawdown in order, the unfinished one included. A loss in the first period counts. Time under water runs from a
 * peak until it is regained; Snippet 14.4 measures the gap between peaks instead, and leaves out the last episode.
 */
export function drawdowns(input: DrawdownInput): Drawdown[] {
  const { returns, equity = [], time } = parseOptions(inputSchema, input, 'drawdowns');
  const curve = returns ? equityCurve(returns) : checkedEquity(equity);
  const { length } = returns ?? equity;
  checkLengths(length, { time });
  if (time) checkTimes(time);
  const offset = length - curve.length;

  const episodes: Drawdown[] = [];
  const record = (peak: number, trough: number, end: number, recovered: boolean): void => {
    episodes.push({
      peak: peak + offset,
      trough: trough + offset,
      end: end + offset,
      recovered,
      depth: Math.min(1, 1 - curve[trough] / curve[peak]),
      periods: end - peak,
      days: time ? (time[end + offset] - timeAt(time, peak + offset)) / DAY_MS : null,
    });
  };
  let peak = 0;
  let trough = 0;
  for (let i = 1; i < curve.length; i++) {
    if (curve[i] >= curve[peak] * AT_PEAK) {
      if (trough > peak) record(peak, trough, i, true);
      peak = trough = i;
    } else if (curve[i] < curve[trough]) trough = i;
  }
  if (trough > peak) record(peak, trough, curve.length - 1, false);
  return episodes;
}

/** The depth of the deepest drawdown, as a fraction of its peak; 0 if there is none. */
export function maxDrawdown(input: DrawdownInput): number {
  return drawdowns(input).reduce((deepest, { depth }) => Math.max(deepest, depth), 0);
}

/** The growth of 1 under compounding, starting with that 1. Once everything is lost it stays at 0. */
export function equityCurve(returns: Numbers): Float64Array {
  const values = returnsFrom(returns, 'returns');
  const curve = new Float64Array(values.length + 1);
  curve[0] = 1;
  for (let i = 0; i < values.length; i++) curve[i + 1] = curve[i] * Math.max(0, 1 + values[i]);
  return curve;
}

function checkedEquity(equity: Numbers): Float64Array {
  const curve = finiteFrom(equity, 'equity');
  if (!(curve[0] <= 0)) return curve;
  throw new AfmlError('bad-input', `equity[${warmUp(equity)}] is ${curve[0]}, but equity must start above 0.`, {
    remedy: 'Add the opening capital to a series of profit and loss.',
  });
}

/** The opening equity has no stamp, so it is placed one average period before the first. */
function timeAt(time: Numbers, position: number): number {
  return position >= 0 ? time[position] : time[0] - (time[time.length - 1] - time[0]) / Math.max(1, time.length - 1);
}
