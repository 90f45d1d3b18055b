import { parseOptions } from '@afml/core';
import { binomialCdf, normalCdf } from '@afml/core/stats';
import { z } from 'zod';

/** A strategy of independent bets that each gain or lose a fixed amount (chapter 15). */
export const strategySchema = z.strictObject({
  /** The probability that a bet gains. */
  precision: z.number().gt(0).lt(1),
  /** Bets a year. */
  frequency: z.number().positive(),
  /** What a winning bet returns. */
  gain: z.number().positive(),
  /** What a losing bet returns: a negative number. */
  loss: z.number().negative(),
  /** The annual Sharpe ratio below which the strategy has failed. */
  targetSharpe: z.number().min(0).default(0),
  /** How long it is given to prove itself. */
  years: z.number().positive().default(2),
});

export type BinaryStrategy = z.input<typeof strategySchema>;

const timeless = strategySchema.omit({ years: true });
const sharpeInput = timeless.omit({ targetSharpe: true });
const precisionInput = timeless.omit({ precision: true });
const frequencyInput = timeless.omit({ frequency: true });
const failureInput = strategySchema.extend({ method: z.enum(['binomial', 'normal']).default('binomial') });

/** The annual Sharpe ratio, √n·((π₊ − π₋)·p + π₋) / ((π₊ − π₋)·√(p·(1 − p))). */
export function impliedSharpe(strategy: z.input<typeof sharpeInput>): number {
  const { precision: p, frequency, gain, loss } = parseOptions(sharpeInput, strategy, 'impliedSharpe');
  return ((p + loss / (gain - loss)) / Math.sqrt(p * (1 - p))) * Math.sqrt(frequency);
}

/** The precision that reaches `targetSharpe`; with the default target of 0, the break-even precision. */
export function impliedPrecision(strategy: z.input<typeof precisionInput>): number {
  const { frequency, gain, loss, targetSharpe } = parseOptions(precisionInput, strategy, 'impliedPrecision');
  const breakEven = -loss / (gain - loss);
  const k = targetSharpe ** 2 / frequency;
  // The larger root of (p − breakEven)² = k·p·(1 − p).
  return (breakEven + k / 2 + Math.sqrt(k * (breakEven * (1 - breakEven) + k / 4))) / (1 + k);
}

/**
 * The bets a year that reach `targetSharpe`. Infinite when the bets have no edge: the formula of §15.3 squares the
 * Sharpe ratio, and so gives a losing strategy a false root.
 */
export function impliedFrequency(strategy: z.input<typeof frequencyInput>): number {
  const { targetSharpe, ...bet } = parseOptions(frequencyInput, strategy, 'impliedFrequency');
  const perBet = impliedSharpe({ ...bet, frequency: 1 });
  return perBet > 1e-12 ? (targetSharpe / perBet) ** 2 : Infinity;
}

/** The whole number of bets, at least one, that a strategy makes in the time that it is given. */
export const betsWithin = (frequency: number, years: number): number => Math.max(1, Math.round(frequency * years));

/**
 * The probability that the precision realised over `years` (default 2) falls short of what `targetSharpe` needs (§15.4):
 * exactly, or by the normal approximation with deviation √(p·(1 − p) / bets). Snippet 15.5 takes p·(1 − p) itself for
 * the deviation, so its answer ignores the number of bets.
 */
export function probabilityOfFailure(strategy: z.input<typeof failureInput>): number {
  const { precision: p, years, method, ...rest } = parseOptions(failureInput, strategy, 'probabilityOfFailure');
  const needed = impliedPrecision(rest);
  const bets = betsWithin(rest.frequency, years);
  if (method === 'normal') return normalCdf((needed - p) / Math.sqrt((p * (1 - p)) / bets));
  return binomialCdf(Math.ceil(needed * bets - 1e-9) - 1, bets, p);
}
