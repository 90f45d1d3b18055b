import { AfmlError, parseOptions, Random, seedSchema, type Numbers } from '@afml/core';
import { mean } from '@afml/core/stats';
import type { z } from 'zod';
import { finiteFrom } from '../series.js';
import { meanOverDeviation } from '../statistics/ratios.js';
import { betsWithin, strategySchema } from './binary-bets.js';
import { ACCEPTABLE_FAILURE, strategyRisk, type StrategyRisk } from './strategy-risk.js';

const MIN_BETS = 20;
const RESAMPLES = 10_000;
/** Long records get fewer resamples, down to a floor, so that the draws stay near this many. */
const DRAW_BUDGET = 2e7;

const optionsSchema = strategySchema.pick({ frequency: true, targetSharpe: true, years: true }).extend({
  seed: seedSchema,
});

export interface ObservedRisk extends StrategyRisk {
  readonly observed: {
    readonly bets: number;
    /** Annual, from the bets as they were. It is smaller in size than `sharpe`, which takes the payouts as fixed. */
    readonly sharpe: number;
    /** The probability of failure with fixed payouts, and from resampling the bets. The larger one is reported. */
    readonly binomialFailure: number;
    readonly resampledFailure: number;
  };
}

/**
 * {@link strategyRisk} for the net returns of real bets, made `frequency` times a year. The precision and payouts are
 * their share of gains and their mean gain and loss. Real payouts vary, so the bets are also resampled; each resample is
 * at most as long as the record, because a short record cannot vouch for a long future. Bets are taken as independent.
 */
export function strategyRiskFromBets(betReturns: Numbers, options: z.input<typeof optionsSchema>): ObservedRisk {
  const { seed, ...terms } = parseOptions(optionsSchema, options, 'strategyRiskFromBets');
  const returns = finiteFrom(betReturns, 'returns');
  const gains = returns.filter((value) => value > 0);
  const losses = returns.filter((value) => value <= 0);
  if (returns.length < MIN_BETS || gains.length === 0 || !(mean(losses) < 0)) {
    throw new AfmlError(
      'not-enough-data',
      `Strategy risk needs ${MIN_BETS} bets, with gains and losses; these are ${returns.length}, of which ${gains.length} gained`,
      { remedy: 'Give a longer record, or state the precision and payouts yourself' },
    );
  }

  const risk = strategyRisk({
    ...terms,
    precision: gains.length / returns.length,
    gain: mean(gains),
    loss: mean(losses),
  });
  const horizon = Math.min(returns.length, betsWithin(terms.frequency, terms.years));
  const resampledFailure = shareBelow(returns, horizon, terms.targetSharpe / Math.sqrt(terms.frequency), seed);
  const failure = Math.max(risk.probabilityOfFailure, resampledFailure);
  return {
    ...risk,
    probabilityOfFailure: failure,
    tooRisky: risk.tooRisky || failure > ACCEPTABLE_FAILURE,
    observed: {
      bets: returns.length,
      sharpe: meanOverDeviation(returns) * Math.sqrt(terms.frequency),
      binomialFailure: risk.probabilityOfFailure,
      resampledFailure,
    },
  };
}

/** The share of resamples of `length` bets whose Sharpe ratio per bet is below the target. */
function shareBelow(returns: Float64Array, length: number, target: number, seed: number): number {
  const random = new Random(seed);
  const resamples = Math.max(1000, Math.min(RESAMPLES, Math.floor(DRAW_BUDGET / length)));
  let failures = 0;
  for (let run = 0; run < resamples; run++) {
    let total = 0;
    let squares = 0;
    for (let i = 0; i < length; i++) {
      const value = returns[random.int(returns.length)];
      total += value;
      squares += value * value;
    }
    const average = total / length;
    failures += Number(average < target * Math.sqrt(Math.max(0, squares / length - average ** 2)));
  }
  return failures / resamples;
}
