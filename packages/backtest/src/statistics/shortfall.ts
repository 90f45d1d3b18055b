import { finiteOrNull } from '@afml/core';
import type { Numbers } from '@afml/core';
import { sum } from '@afml/core/stats';
import type { CostBreakdown } from '../execution/backtest.js';
import { checkLengths, finiteFrom, warmUp } from '../series.js';

export interface TradingRecord {
  /** Net of costs. */
  readonly returns: Numbers;
  readonly grossReturns: Numbers;
  /** The fraction of equity traded in each period. */
  readonly turnover: Numbers;
  readonly costs?: CostBreakdown;
}

/** Figures ending in `Bps` are basis points of the amount traded. All are null if nothing was. */
export interface Shortfall {
  /** The all-in cost of a trade at which the strategy makes nothing. Negative if it loses even for free. */
  readonly breakEvenBps: number | null;
  /** Every cost that was charged. */
  readonly costBps: number | null;
  /** What is left after them. */
  readonly netBps: number | null;
  /** Net profit over costs: at 2, costs could triple before the profit is gone. */
  readonly returnOnCosts: number | null;
  /** Given a breakdown: commission; then spread, slippage and impact; then the move from decision to fill. */
  readonly feeBps: number | null;
  readonly slippageBps: number | null;
  readonly delayBps: number | null;
}

/** The one-way cost, in basis points of each amount traded, that would take the mean return to 0. NaN with no trades. */
export function breakEvenCost({ grossReturns, turnover }: Pick<TradingRecord, 'grossReturns' | 'turnover'>): number {
  checkLengths(grossReturns.length, { turnover });
  const from = warmUp(grossReturns);
  const traded = sum(finiteFrom(turnover, 'turnover', from));
  return traded > 0 ? (1e4 * sum(finiteFrom(grossReturns, 'grossReturns', from))) / traded : NaN;
}

/** How much of the paper profit trading takes away, and how much more it could (§14.6). */
export function implementationShortfall({ returns, grossReturns, turnover, costs }: TradingRecord): Shortfall {
  checkLengths(returns.length, { grossReturns, turnover });
  const from = warmUp(returns);
  const net = sum(finiteFrom(returns, 'returns', from));
  const gross = finiteFrom(grossReturns, 'grossReturns', from);
  const traded = finiteFrom(turnover, 'turnover', from);
  const charged = sum(gross) - net;
  const totalTraded = sum(traded);
  const perTurnover = (amount: number | undefined): number | null =>
    finiteOrNull((1e4 * (amount ?? NaN)) / totalTraded);
  return {
    breakEvenBps: finiteOrNull(breakEvenCost({ grossReturns: gross, turnover: traded })),
    costBps: perTurnover(charged),
    netBps: perTurnover(net),
    returnOnCosts: charged > 0 ? net / charged : null,
    feeBps: perTurnover(costs?.fees),
    slippageBps: perTurnover(costs && costs.spread + costs.slippage + costs.impact),
    delayBps: perTurnover(costs?.delay),
  };
}
