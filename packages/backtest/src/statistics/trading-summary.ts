import { DAY_MS, finiteOrNull } from '@afml/core';
import { mean, sum } from '@afml/core/stats';
import { averageHoldingPeriod, findBets } from './bets.js';
import { concentration, type Concentration } from './concentration.js';

/** What a strategy's positions show (§14.3–14.5). A bet that is still open counts at its last mark. */
export interface TradingSummary {
  readonly bets: number;
  /** The share of bets that gained, net of costs. */
  readonly hitRatio: number | null;
  readonly averageGain: number | null;
  readonly averageLoss: number | null;
  /** The share of bets that were long. */
  readonly longShare: number | null;
  readonly holdingPeriods: number | null;
  readonly holdingDays: number | null;
  /** Signed; and the largest either way. */
  readonly averagePosition: number | null;
  readonly maxPosition: number;
  /** The share of periods with a position. */
  readonly timeInMarket: number | null;
  /** Everything bought and sold, in multiples of equity. */
  readonly turnover: number;
  readonly concentration: Concentration;
}

interface Columns {
  readonly returns: Float64Array;
  readonly position: Float64Array;
  readonly grossReturns?: Float64Array;
  readonly turnover?: Float64Array;
  readonly time?: Float64Array;
}

export function tradingSummary({ returns, position, grossReturns, turnover, time }: Columns): TradingSummary {
  const bets = findBets({ returns, position, grossReturns });
  const results = bets.map((bet) => bet.return);
  const average = (values: ArrayLike<number>): number | null => finiteOrNull(mean(values));
  // A position is taken when the period before it ends.
  const taken = time?.map((_, i) => time[Math.max(0, i - 1)]);
  return {
    bets: bets.length,
    hitRatio: average(results.map((result) => Number(result > 0))),
    averageGain: average(results.filter((result) => result > 0)),
    averageLoss: average(results.filter((result) => result <= 0)),
    longShare: average(bets.map(({ side }) => Number(side > 0))),
    holdingPeriods: finiteOrNull(averageHoldingPeriod(position)),
    holdingDays: taken ? finiteOrNull(averageHoldingPeriod(position, taken) / DAY_MS) : null,
    averagePosition: average(position),
    maxPosition: position.reduce((largest, held) => Math.max(largest, Math.abs(held)), 0),
    timeInMarket: average(position.map((held) => Number(held !== 0))),
    turnover: sum(turnover ?? position.map((held, i) => Math.abs(held - (i > 0 ? position[i - 1] : 0)))),
    concentration: concentration(results, taken && bets.map(({ start }) => taken[start])),
  };
}
