import { parseOptions, finiteOrNull } from '@afml/core';
import type { z } from 'zod';
import {
  impliedFrequency,
  impliedPrecision,
  impliedSharpe,
  probabilityOfFailure,
  strategySchema,
  type BinaryStrategy,
} from './binary-bets.js';

type Strategy = z.output<typeof strategySchema>;

/** One of the four things that decide a strategy's Sharpe ratio, with the other three held still. */
export interface Lever {
  readonly name: 'precision' | 'frequency' | 'gain' | 'loss';
  readonly value: number;
  /** The value that would just reach the target; null if none would. */
  readonly required: number | null;
  /** The value made 1% better, and what that adds to the Sharpe ratio. */
  readonly improved: number;
  readonly sharpeChange: number;
  /** What it adds to the probability of failure, by the normal approximation, which moves smoothly. */
  readonly failureChange: number;
}

export interface StrategyRisk {
  readonly strategy: Strategy;
  /** Annual. */
  readonly sharpe: number;
  readonly breakEvenPrecision: number;
  readonly requiredPrecision: number;
  /** Null when no number of bets would do. */
  readonly requiredFrequency: number | null;
  readonly probabilityOfFailure: number;
  /**
   * Whether that probability is over 5%, the limit that §15.4 proposes, or `sharpe` itself is below the target. A seller
   * of tail risk can lose on average and still be unlikely to meet its loss within the years given.
   */
  readonly tooRisky: boolean;
  readonly levers: Lever[];
}

export const ACCEPTABLE_FAILURE = 0.05;
const STEP = 0.01;

/** Everything that chapter 15 says of a strategy of independent bets with fixed payouts, as plain data. */
export function strategyRisk(parameters: BinaryStrategy): StrategyRisk {
  const strategy = parseOptions(strategySchema, parameters, 'strategyRisk');
  const { precision, frequency, gain, loss, targetSharpe } = strategy;
  const requiredPrecision = impliedPrecision({ frequency, gain, loss, targetSharpe });
  const requiredFrequency = finiteOrNull(impliedFrequency({ precision, gain, loss, targetSharpe }));
  const failure = probabilityOfFailure(strategy);
  const sharpe = sharpeOf(strategy);

  // The payouts matter only through the break-even precision; this is the largest that still reaches the target.
  const affordable = precision - targetSharpe * Math.sqrt((precision * (1 - precision)) / frequency);
  const lossPerGain = affordable > 0 ? affordable / (1 - affordable) : NaN;
  return {
    strategy,
    sharpe,
    breakEvenPrecision: impliedPrecision({ frequency, gain, loss }),
    requiredPrecision,
    requiredFrequency,
    probabilityOfFailure: failure,
    tooRisky: failure > ACCEPTABLE_FAILURE || sharpe < targetSharpe,
    levers: [
      lever(strategy, 'precision', requiredPrecision, Math.min(precision * (1 + STEP), (1 + precision) / 2)),
      lever(strategy, 'frequency', requiredFrequency, frequency * (1 + STEP)),
      lever(strategy, 'gain', finiteOrNull(-loss / lossPerGain), gain * (1 + STEP)),
      lever(strategy, 'loss', finiteOrNull(-gain * lossPerGain), loss * (1 - STEP)),
    ],
  };
}

const sharpeOf = ({ precision, frequency, gain, loss }: Strategy): number =>
  impliedSharpe({ precision, frequency, gain, loss });

function lever(strategy: Strategy, name: Lever['name'], required: number | null, improved: number): Lever {
  const changed = { ...strategy, [name]: improved };
  const failure = (version: Strategy): number => probabilityOfFailure({ ...version, method: 'normal' });
  return {
    name,
    value: strategy[name],
    required,
    improved,
    sharpeChange: sharpeOf(changed) - sharpeOf(strategy),
    failureChange: failure(changed) - failure(strategy),
  };
}
