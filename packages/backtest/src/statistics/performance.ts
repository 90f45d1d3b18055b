import { parseOptions, type Numbers, finiteOrNull } from '@afml/core';
import { correlation, moments } from '@afml/core/stats';
import { z } from 'zod';
import { MIN_TRADING_DAYS, periodsPerYear, tradingDays } from '../calendar.js';
import type { CostBreakdown } from '../execution/backtest.js';
import { checkLengths, finiteFrom, warmUp } from '../series.js';
import { drawdowns, equityCurve, type Drawdown } from './drawdown.js';
import { minimumTrackRecordLength, probabilisticSharpeRatio } from './probabilistic-sharpe.js';
import { adjustedSharpeRatio, informationRatio, sharpeRatio, sortinoRatio } from './ratios.js';
import { implementationShortfall, type Shortfall } from './shortfall.js';
import { tradingSummary, type TradingSummary } from './trading-summary.js';

/** A `Backtest`, or returns from elsewhere. Each further series, one value a period, adds to the summary. */
export interface PerformanceInput {
  /** Net simple returns. Leading NaN are skipped, with the same rows of the other series. */
  readonly returns: Numbers;
  /** When each return is known, in epoch milliseconds. */
  readonly time?: Numbers;
  readonly position?: Numbers;
  readonly grossReturns?: Numbers;
  readonly turnover?: Numbers;
  /** The benchmark. */
  readonly instrumentReturns?: Numbers;
  readonly costs?: CostBreakdown;
}

export interface Ratios {
  readonly volatility: number | null;
  readonly sharpe: number | null;
  /** Corrected for serial correlation. */
  readonly adjustedSharpe: number | null;
  readonly sortino: number | null;
  readonly informationRatio: number | null;
}

export interface AnnualFigures extends Ratios {
  readonly periodsPerYear: number;
  /** The compound yearly rate. */
  readonly return: number | null;
  readonly bets: number | null;
  readonly turnover: number | null;
}

/** Plain data that survives JSON. A figure that the input cannot support is null. */
export interface Performance {
  readonly periods: number;
  readonly tradingDays: number | null;
  /** Compounded. */
  readonly totalReturn: number;
  readonly skewness: number | null;
  /** Raw. */
  readonly kurtosis: number | null;
  /** With the benchmark. */
  readonly correlation: number | null;
  /** The probability that the true Sharpe ratio is positive. */
  readonly psr: number | null;
  /** The periods needed for a PSR of 0.95; null if no number would do. */
  readonly minimumTrackRecord: number | null;
  readonly perPeriod: Ratios & { readonly mean: number | null };
  /** Null under 30 trading days, or when neither `time` nor `periodsPerYear` is given. */
  readonly annual: AnnualFigures | null;
  readonly drawdown: {
    readonly max: number;
    readonly episodes: number;
    /** The five deepest, deepest first. */
    readonly deepest: Drawdown[];
    /** The longest time under water. */
    readonly longest: Drawdown | null;
    readonly open: Drawdown | null;
  };
  /** Needs `position`. */
  readonly trading: TradingSummary | null;
  /** Needs `grossReturns` and `turnover`. */
  readonly shortfall: Shortfall | null;
  readonly costs: CostBreakdown | null;
}

const TRADING_DAYS_PER_YEAR = 252;

const optionsSchema = z.strictObject({ periodsPerYear: z.number().positive().optional() });
const inputSchema = z.object({ returns: z.custom<Numbers>(Boolean, 'expected a series of returns') });

/** The statistics of chapter 14 in one summary. It annualises from `time`, unless `periodsPerYear` is given. */
export function performance(input: PerformanceInput, options: { periodsPerYear?: number } = {}): Performance {
  const stated = parseOptions(optionsSchema, options, 'performance').periodsPerYear;
  const from = warmUp(parseOptions(inputSchema, input, 'performance').returns);
  const returns = finiteFrom(input.returns, 'returns', from);
  const [time, position, grossReturns, turnover, benchmark] = (
    ['time', 'position', 'grossReturns', 'turnover', 'instrumentReturns'] as const
  ).map((name) => {
    const values = input[name];
    checkLengths(input.returns.length, { [name]: values });
    return values && finiteFrom(values, name, from);
  });

  const { mean, variance, skewness, kurtosis } = moments(returns);
  const ratios = (periods: number): Ratios => ({
    volatility: finiteOrNull(Math.sqrt(variance * periods)),
    sharpe: finiteOrNull(sharpeRatio(returns, { periodsPerYear: periods })),
    adjustedSharpe: finiteOrNull(adjustedSharpeRatio(returns, { periodsPerYear: periods })),
    sortino: finiteOrNull(sortinoRatio(returns, { periodsPerYear: periods })),
    informationRatio: finiteOrNull(benchmark ? informationRatio(returns, benchmark, { periodsPerYear: periods }) : NaN),
  });
  const growth = equityCurve(returns)[returns.length];
  const trading = position ? tradingSummary({ returns, position, grossReturns, turnover, time }) : null;

  const days = time && tradingDays(time);
  const frequency = stated ?? (time ? periodsPerYear(time) : NaN);
  const years = returns.length / frequency;
  const longEnough = years > 0 && (days ?? years * TRADING_DAYS_PER_YEAR) >= MIN_TRADING_DAYS - 1e-9;
  const annual = (): AnnualFigures => ({
    periodsPerYear: frequency,
    return: finiteOrNull(growth ** (1 / years) - 1),
    ...ratios(frequency),
    bets: trading && trading.bets / years,
    turnover: trading && trading.turnover / years,
  });

  return {
    periods: returns.length,
    tradingDays: days ?? null,
    totalReturn: growth - 1,
    skewness: finiteOrNull(skewness),
    kurtosis: finiteOrNull(kurtosis),
    correlation: benchmark ? finiteOrNull(correlation(returns, benchmark)) : null,
    psr: finiteOrNull(probabilisticSharpeRatio(returns)),
    minimumTrackRecord: finiteOrNull(Math.ceil(minimumTrackRecordLength(returns))),
    perPeriod: { mean: finiteOrNull(mean), ...ratios(1) },
    annual: longEnough ? annual() : null,
    drawdown: summariseDrawdowns(drawdowns({ returns: input.returns, time: input.time })),
    trading,
    shortfall:
      grossReturns && turnover
        ? implementationShortfall({ returns, grossReturns, turnover, costs: input.costs })
        : null,
    costs: input.costs ?? null,
  };
}

function summariseDrawdowns(episodes: Drawdown[]): Performance['drawdown'] {
  const deepest = episodes.toSorted((a, b) => b.depth - a.depth).slice(0, 5);
  const length = ({ days, periods }: Drawdown): number => days ?? periods;
  return {
    max: deepest[0]?.depth ?? 0,
    episodes: episodes.length,
    deepest,
    longest: episodes.toSorted((a, b) => length(b) - length(a))[0] ?? null,
    open: episodes.find(({ recovered }) => !recovered) ?? null,
  };
}
