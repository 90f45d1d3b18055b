import type { AnyComponentClass } from '@afml/core';

export { MIN_TRADING_DAYS, periodsPerYear, tradingDays } from './calendar.js';

export { backtest, type Backtest, type BacktestInput, type CostBreakdown } from './execution/backtest.js';
export { compareWithBaselines, type Baselines } from './execution/baselines.js';
export { costsSchema, resolveCosts, type Costs, type ResolvedCosts } from './execution/costs.js';
export { fillsOnBars, fillsOnTicks, latencySchema, type Fills } from './execution/fills.js';
export { estimateSpread, type SpreadEstimate } from './execution/spread.js';

export { averageHoldingPeriod, findBets, type Bet, type BetInput } from './statistics/bets.js';
export { concentration, type Concentration } from './statistics/concentration.js';
export { drawdowns, equityCurve, maxDrawdown, type Drawdown, type DrawdownInput } from './statistics/drawdown.js';
export {
  performance,
  type AnnualFigures,
  type Performance,
  type PerformanceInput,
  type Ratios,
} from './statistics/performance.js';
export {
  minimumTrackRecordLength,
  probabilisticSharpeRatio,
  type BenchmarkOptions,
} from './statistics/probabilistic-sharpe.js';
export {
  adjustedSharpeRatio,
  informationRatio,
  sharpeRatio,
  sortinoRatio,
  type RatioOptions,
} from './statistics/ratios.js';
export type { SharpeSummary, TrackRecord } from './statistics/sharpe-estimate.js';
export { breakEvenCost, implementationShortfall, type Shortfall, type TradingRecord } from './statistics/shortfall.js';
export type { TradingSummary } from './statistics/trading-summary.js';

export {
  probabilityOfBacktestOverfitting,
  type Overfitting,
  type OverfittingOptions,
} from './overfitting/backtest-overfitting.js';
export {
  deflatedSharpeRatio,
  expectedMaximumSharpe,
  minimumBacktestLength,
  type DeflationOptions,
} from './overfitting/deflated-sharpe.js';
export { sharpeOverPaths, type PathDistribution } from './overfitting/path-distribution.js';

export {
  blockBootstrap,
  blockBootstrapRows,
  bootstrapBars,
  type BootstrapOptions,
} from './synthetic/block-bootstrap.js';
export { tradingRuleMesh, type MeshOptions, type RuleMesh } from './synthetic/mesh.js';
export {
  optimalTradingRule,
  optimalTradingRuleForPrices,
  type FittedOptimalRule,
  type OptimalRule,
  type TradingRule,
} from './synthetic/optimal-rule.js';
export {
  fitOrnsteinUhlenbeck,
  simulateOrnsteinUhlenbeck,
  type OrnsteinUhlenbeckFit,
} from './synthetic/ornstein-uhlenbeck.js';

export {
  impliedFrequency,
  impliedPrecision,
  impliedSharpe,
  probabilityOfFailure,
  type BinaryStrategy,
} from './risk/binary-bets.js';
export { failureCurves, type FailureCurve } from './risk/failure-curves.js';
export { strategyRiskFromBets, type ObservedRisk } from './risk/observed-bets.js';
export { strategyRisk, type Lever, type StrategyRisk } from './risk/strategy-risk.js';

/** This package is all functions: it defines no components. */
export const components: readonly AnyComponentClass[] = [];
