import { parseOptions } from '@afml/core';
import {
  betsWithin,
  impliedPrecision,
  probabilityOfFailure,
  strategySchema,
  type BinaryStrategy,
} from './binary-bets.js';
import type { Lever } from './strategy-risk.js';

/** The probability of failure as one lever moves and the other three stay still. */
export interface FailureCurve {
  readonly name: Lever['name'];
  /** Ascending. */
  readonly values: number[];
  readonly failures: number[];
  readonly now: { readonly value: number; readonly failure: number };
}

const STEPS = 80;

const between = (low: number, high: number): number[] =>
  Array.from({ length: STEPS + 1 }, (_, step) => low + ((high - low) * step) / STEPS);

/**
 * {@link probabilityOfFailure} along each lever: precision from sure failure to safety, a tenth to ten times the
 * frequency, and half to twice each payout. The curves are exact, so they step wherever one more winning bet is needed.
 */
export function failureCurves(parameters: BinaryStrategy): FailureCurve[] {
  const strategy = parseOptions(strategySchema, parameters, 'failureCurves');
  const { precision, frequency, gain, loss, targetSharpe, years } = strategy;
  const needed = impliedPrecision({ frequency, gain, loss, targetSharpe });
  const margin = 3 * Math.sqrt((needed * (1 - needed)) / betsWithin(frequency, years));
  const [low, high] = [Math.min(precision, needed), Math.max(precision, needed)];
  const curve = (name: Lever['name'], around: number[]): FailureCurve => {
    const values = [...new Set([...around, strategy[name]])].sort((a, b) => a - b);
    return {
      name,
      values,
      failures: values.map((value) => probabilityOfFailure({ ...strategy, [name]: value })),
      now: { value: strategy[name], failure: probabilityOfFailure(strategy) },
    };
  };
  return [
    curve('precision', between(Math.max(low - margin, low / 10), Math.min(high + margin, 1 - (1 - high) / 10))),
    curve(
      'frequency',
      between(-1, 1).map((power) => frequency * 10 ** power),
    ),
    curve('gain', between(gain / 2, gain * 2)),
    curve('loss', between(loss * 2, loss / 2)),
  ];
}
