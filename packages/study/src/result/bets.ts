import { averageHoldingPeriod, findBets } from '@afml/backtest';
import { mean } from '@afml/core/stats';
import type { Trading } from '../trials/trade.js';

/**
 * Net returns that can be taken as independent bets. On one instrument, each is a run of positions on one side. Bets
 * open together on several instruments win and lose together, so there each is the portfolio's return over one mean
 * holding period.
 */
export function betReturnsOf({ legs, returns }: Trading): number[] {
  if (legs.length === 1) return findBets(legs[0].result).map((bet) => bet.return);
  const periodsHeld = legs.map(
    ({ firstRow, result: { position } }) =>
      (averageHoldingPeriod(position) * returns.length) / (position.length - firstRow),
  );
  const length = Math.max(1, Math.round(mean(periodsHeld.filter(Number.isFinite))) || 1);
  const bets: number[] = [];
  for (let from = 0; from < returns.length; from += length) {
    const block = returns.subarray(from, from + length);
    if (block.some((value) => value !== 0)) bets.push(block.reduce((growth, value) => growth * (1 + value), 1) - 1);
  }
  return bets;
}
