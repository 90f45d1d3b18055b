import { DAY_MS } from '@afml/core';
import { mean, standardDeviation } from '@afml/core/stats';
import type { Trading } from './account.js';
import { isWeeklyOrSlower } from './calendar.js';

const YEAR_MS = 365.25 * DAY_MS;
const FEWEST_DAYS_TO_ANNUALISE = 30;

/** Figures per year, with the number of rows in a year measured from the times. */
export interface AnnualFigures {
  /** Compounded. */
  readonly return: number;
  readonly volatility: number;
  readonly sharpe: number;
  readonly turnover: number;
  readonly cost: number;
}

/** Net of costs, with a risk-free rate of 0. Turnover adds buys and sells, the opening purchase included. */
export interface WalkForwardSummary extends Readonly<Trading> {
  readonly totalReturn: number;
  readonly deviationPerRow: number;
  readonly sharpePerRow: number;
  readonly maxDrawdown: number;
  /** The mean over rebalances of 1 / Σw². */
  readonly effectiveAssets: number;
  /** Null without times, or with fewer than 30 trading days. */
  readonly annual: AnnualFigures | null;
}

export interface Track {
  readonly time?: Float64Array;
  readonly returns: Float64Array;
  readonly equity: Float64Array;
}

/** Weekly and slower rows count the weekdays that they cover. */
function tradingDays(time: Float64Array): number {
  if (isWeeklyOrSlower(time)) return ((time[time.length - 1] - time[0]) / DAY_MS) * (5 / 7);
  return new Set(time.map((value) => Math.floor(value / DAY_MS))).size;
}

export function summarise(
  { time, returns, equity }: Track,
  traded: Trading,
  effectiveAssets: number,
): WalkForwardSummary {
  let peak = 1;
  let maxDrawdown = 0;
  for (const value of equity) {
    peak = Math.max(peak, value);
    maxDrawdown = Math.max(maxDrawdown, 1 - value / peak);
  }
  const growth = equity[equity.length - 1];
  const deviationPerRow = standardDeviation(returns);
  const sharpePerRow = deviationPerRow > 0 ? mean(returns) / deviationPerRow : 0;
  const summary = { totalReturn: growth - 1, deviationPerRow, sharpePerRow, maxDrawdown, ...traded, effectiveAssets };
  if (!time || tradingDays(time) < FEWEST_DAYS_TO_ANNUALISE) return { ...summary, annual: null };

  const years = (time[time.length - 1] - time[0]) / YEAR_MS;
  const rootRowsPerYear = Math.sqrt((time.length - 1) / years);
  const annual = {
    return: growth ** (1 / years) - 1,
    volatility: deviationPerRow * rootRowsPerYear,
    sharpe: sharpePerRow * rootRowsPerYear,
    turnover: traded.turnover / years,
    cost: traded.cost / years,
  };
  return { ...summary, annual };
}
