import { parseOptions, type Numbers } from '@afml/core';
import { normalQuantile, variance } from '@afml/core/stats';
import { z } from 'zod';
import { observationsOf, probabilityAbove } from '../statistics/probabilistic-sharpe.js';
import { sharpeEstimate, type TrackRecord } from '../statistics/sharpe-estimate.js';

const EULER_GAMMA = 0.5772156649015329;

const trialCount = z.number().min(1);
const periodsPerYear = z.number().positive().optional();
const maximumOptions = z.strictObject({ trials: trialCount, variance: z.number().min(0).default(1) });
const lengthOptions = z.strictObject({ trials: trialCount, annualSharpe: z.number() });
const countedTrials = z.strictObject({
  trials: trialCount,
  variance: z.union([z.literal('no-skill'), z.number().min(0)], {
    error: "expected 'no-skill' or the variance of the trials' Sharpe ratios",
  }),
  periodsPerYear,
});
const listedTrials = z.strictObject({
  trialSharpes: z.array(z.number().or(z.nan())).min(1),
  trials: trialCount.optional(),
  periodsPerYear,
});

/** With `periodsPerYear`, the trials' Sharpe ratios and their variance are annual; without it, per period. */
export type DeflationOptions = { periodsPerYear?: number } & (
  { trials: number; variance: 'no-skill' | number } | { trialSharpes: Numbers; trials?: number }
);

/**
 * The best Sharpe ratio to expect from independent trials with no skill, whose ratios have this variance (default 1):
 * √V·((1 − γ)·Φ⁻¹(1 − 1/N) + γ·Φ⁻¹(1 − 1/(N·e))). It is floored at 0, where one trial would give −∞.
 */
export function expectedMaximumSharpe(options: { trials: number; variance?: number }): number {
  const { trials, variance } = parseOptions(maximumOptions, options, 'expectedMaximumSharpe');
  const standard = -(1 - EULER_GAMMA) * normalQuantile(1 / trials) - EULER_GAMMA * normalQuantile(1 / trials / Math.E);
  return Math.sqrt(variance) * Math.max(0, standard);
}

/**
 * DSR (§14.7.3): the PSR against the best Sharpe ratio that the same number of trials would reach by luck.
 *
 * - `{ trialSharpes }`, or `{ trials, variance }`, is the paper's form: luck is scaled by the variance across trials.
 *   Beside `trialSharpes`, `trials` gives an effective number. A trial whose ratio is NaN never traded, and counts as 0.
 * - `{ trials, variance: 'no-skill' }` is the verdict's form: the variance is 1/(T − 1), that of a Sharpe ratio with no
 *   skill. A real effect then does not raise its own hurdle, and adding dull trials never helps.
 */
export function deflatedSharpeRatio(record: TrackRecord, options: DeflationOptions): number {
  const owner = 'deflatedSharpeRatio';
  const { trials, variance, periodsPerYear } = countTrials(options, owner);
  const estimate = sharpeEstimate(record, periodsPerYear, owner);
  const perPeriod = variance === 'no-skill' ? 1 / (observationsOf(estimate) - 1) : variance / (periodsPerYear ?? 1);
  return probabilityAbove(estimate, Math.sqrt(perPeriod) * expectedMaximumSharpe({ trials }));
}

function countTrials(options: DeflationOptions, owner: string): z.output<typeof countedTrials> {
  if (!(options && 'trialSharpes' in options)) return parseOptions(countedTrials, options, owner);
  const listed = parseOptions(listedTrials, { ...options, trialSharpes: Array.from(options.trialSharpes) }, owner);
  const sharpes = listed.trialSharpes.map((sharpe) => sharpe || 0);
  return {
    trials: listed.trials ?? sharpes.length,
    // One ratio shows no spread, yet the trials declared beside it must still count.
    variance: sharpes.length > 1 ? variance(sharpes) : 'no-skill',
    periodsPerYear: listed.periodsPerYear,
  };
}

/**
 * The years of data below which the best of `trials` skill-less strategies is expected to show `annualSharpe` by luck
 * alone (Bailey, Borwein, López de Prado and Zhu, 2014). Infinite for a ratio that is not positive.
 */
export function minimumBacktestLength(options: { trials: number; annualSharpe: number }): number {
  const { trials, annualSharpe } = parseOptions(lengthOptions, options, 'minimumBacktestLength');
  return annualSharpe > 0 ? (expectedMaximumSharpe({ trials }) / annualSharpe) ** 2 : Infinity;
}
