import { parseOptions, type Numbers } from '@afml/core';
import { dotEach } from '@afml/core/linalg';
import { mean, standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { checkLengths, returnsFrom, warmUp } from '../series.js';

/** Two returns can be as close as luck likes, so their ratio says nothing. */
const MIN_RETURNS = 3;

export const periodsPerYearOption = z.number().positive().default(1);

const periodOptions = z.strictObject({ periodsPerYear: periodsPerYearOption });
const ratioOptions = periodOptions.extend({ riskFree: z.number().default(0) });
const adjustedOptions = ratioOptions.extend({ lags: z.int().min(0).optional() });

export interface RatioOptions {
  /** Annualises by its square root. Left out, the ratio is per period. */
  periodsPerYear?: number;
  /** The risk-free return over `periodsPerYear` periods: a yearly rate when annualising. Default 0. */
  riskFree?: number;
}

/** The mean over the deviation; NaN for too few values, or for values that differ only by rounding. */
export function meanOverDeviation(values: Float64Array): number {
  const average = mean(values);
  const deviation = standardDeviation(values);
  const varies = deviation > 1e-9 * Math.abs(average) && deviation > 1e-15;
  return values.length >= MIN_RETURNS && varies ? average / deviation : NaN;
}

function excessReturns(returns: Numbers, { riskFree, periodsPerYear }: Required<RatioOptions>): Float64Array {
  const values = returnsFrom(returns, 'returns');
  return riskFree === 0 ? values : values.map((value) => value - riskFree / periodsPerYear);
}

/**
 * The mean excess return over its deviation (divided by n − 1): per period, or annual given `periodsPerYear`.
 * Constant returns, and fewer than three, give NaN. Leading NaN are skipped as warm-up, and any other is an error.
 */
export function sharpeRatio(returns: Numbers, options: RatioOptions = {}): number {
  const parsed = parseOptions(ratioOptions, options, 'sharpeRatio');
  return meanOverDeviation(excessReturns(returns, parsed)) * Math.sqrt(parsed.periodsPerYear);
}

/**
 * The Sharpe ratio corrected for serial correlation (Lo, 2002), which smoothed or stale prices use to flatter it:
 * SR / √(1 + 2·Σ (1 − k/(lags + 1))·ρₖ). `lags` defaults to Newey and West's 4·(T/100)^(2/9). With
 * `lags = periodsPerYear − 1` it is Lo's annualisation exactly.
 */
export function adjustedSharpeRatio(returns: Numbers, options: RatioOptions & { lags?: number } = {}): number {
  const parsed = parseOptions(adjustedOptions, options, 'adjustedSharpeRatio');
  const values = excessReturns(returns, parsed);
  const { lags = Math.floor(4 * (values.length / 100) ** (2 / 9)) } = parsed;
  if (lags >= values.length) return NaN;
  const average = mean(values);
  // Trailing zeros give every lag the same length, and add nothing to its sum.
  const centred = new Float64Array(values.length + lags);
  for (let i = 0; i < values.length; i++) centred[i] = values[i] - average;
  const shifted = Array.from({ length: lags + 1 }, (_, lag) => centred.subarray(lag, lag + values.length));
  const products = dotEach(shifted[0], shifted);
  let correction = 0;
  for (let lag = 1; lag <= lags; lag++) correction += 2 * (1 - lag / (lags + 1)) * products[lag];
  return meanOverDeviation(values) * Math.sqrt(parsed.periodsPerYear / (1 + correction / products[0]));
}

/**
 * The mean excess return over the root mean square of its shortfalls, averaged over all periods. NaN where the Sharpe
 * ratio is, and when no period falls short.
 */
export function sortinoRatio(returns: Numbers, options: RatioOptions = {}): number {
  const parsed = parseOptions(ratioOptions, options, 'sortinoRatio');
  const values = excessReturns(returns, parsed);
  const downside = Math.sqrt(mean(values.map((value) => Math.min(0, value) ** 2)));
  if (downside === 0 || Number.isNaN(meanOverDeviation(values))) return NaN;
  return (mean(values) / downside) * Math.sqrt(parsed.periodsPerYear);
}

/** The Sharpe ratio of the returns less a benchmark's over the same periods (§14.7.4). */
export function informationRatio(
  returns: Numbers,
  benchmark: Numbers,
  options: Pick<RatioOptions, 'periodsPerYear'> = {},
): number {
  const { periodsPerYear } = parseOptions(periodOptions, options, 'informationRatio');
  checkLengths(returns.length, { benchmark });
  const from = Math.max(warmUp(returns), warmUp(benchmark));
  const reference = returnsFrom(benchmark, 'benchmark', from);
  const active = returnsFrom(returns, 'returns', from).map((value, i) => value - reference[i]);
  return meanOverDeviation(active) * Math.sqrt(periodsPerYear);
}
