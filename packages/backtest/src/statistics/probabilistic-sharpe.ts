import { AfmlError, parseOptions, type Numbers } from '@afml/core';
import { normalCdf, normalQuantile } from '@afml/core/stats';
import { z } from 'zod';
import { sharpeEstimate, type SharpeEstimate, type SharpeSummary, type TrackRecord } from './sharpe-estimate.js';

export interface BenchmarkOptions {
  /** The Sharpe ratio to beat (default 0): per period, or annual if `periodsPerYear` is given. */
  benchmark?: number;
  periodsPerYear?: number;
}

const benchmarkOptions = z.strictObject({
  benchmark: z.number().default(0),
  periodsPerYear: z.number().positive().optional(),
});
const trackRecordOptions = benchmarkOptions.extend({ confidence: z.number().gt(0.5).lt(1).default(0.95) });

/** The number of periods behind an estimate, which a summary may have left out. */
export function observationsOf({ observations }: SharpeEstimate): number {
  if (observations !== undefined) return observations;
  throw new AfmlError('bad-option', 'The summary does not say how many returns it covers.', {
    remedy: 'Add observations to it.',
    option: 'observations',
  });
}

/** The probability that the true per-period Sharpe ratio exceeds a per-period benchmark. */
export function probabilityAbove(estimate: SharpeEstimate, benchmark: number): number {
  return normalCdf((estimate.sharpe - benchmark) * Math.sqrt((observationsOf(estimate) - 1) / estimate.dispersion));
}

/**
 * PSR (§14.7.2): the probability that the true Sharpe ratio exceeds a benchmark, allowing for the record's length,
 * skewness and tails: Φ((SR − b)·√(T − 1) / √(1 − γ₃·SR + (γ₄ − 1)·SR²/4)), with a per-period SR (n − 1 deviation),
 * population skewness and raw kurtosis. NaN for constant returns, and for fewer than eight that are not zero.
 * When a few periods hold the variance (γ₄ above 8 and above T/4), the root is at least 1: one jump is not skill.
 */
export function probabilisticSharpeRatio(record: TrackRecord, options: BenchmarkOptions = {}): number {
  const owner = 'probabilisticSharpeRatio';
  const { benchmark, periodsPerYear } = parseOptions(benchmarkOptions, options, owner);
  return probabilityAbove(sharpeEstimate(record, periodsPerYear, owner), benchmark / Math.sqrt(periodsPerYear ?? 1));
}

/**
 * How many periods a record like this one needs before its PSR reaches `confidence` (default 0.95). Divide by
 * `periodsPerYear` for years. Infinite when the Sharpe ratio does not exceed the benchmark.
 */
export function minimumTrackRecordLength(
  record: Numbers | SharpeSummary,
  options: BenchmarkOptions & { confidence?: number } = {},
): number {
  const owner = 'minimumTrackRecordLength';
  const { benchmark, periodsPerYear, confidence } = parseOptions(trackRecordOptions, options, owner);
  const { sharpe, dispersion } = sharpeEstimate(record, periodsPerYear, owner);
  const margin = sharpe - benchmark / Math.sqrt(periodsPerYear ?? 1);
  return margin <= 0 ? Infinity : 1 + dispersion * (normalQuantile(confidence) / margin) ** 2;
}
