import {
  deflatedSharpeRatio,
  type Overfitting,
  type Performance,
  performance,
  sharpeOverPaths,
  sharpeRatio,
  strategyRiskFromBets,
} from '@afml/backtest';
import { Exit, type Signals, finiteOrNull } from '@afml/core';
import { averageUniqueness } from '@afml/core/spans';
import { sum } from '@afml/core/stats';
import {
  type CalibrationBin,
  calibrationCurve,
  compareImportances,
  type ImportanceComparison,
  PurgedKFold,
} from '@afml/cv';
import { ConstantSizer } from '@afml/portfolio';
import { ignoreTooShort, unlessTooShort } from '../too-short.js';
import type { Plan } from '../trials/plan.js';
import type { TrialSetup } from '../trials/setup.js';
import { type Leg, positionsOf, trade, tradeCalls, type Trading } from '../trials/trade.js';
import { inStage, type Judgement, type StagedRun } from '../verdict/judge.js';
import { verdictDsr } from '../verdict/verdict.js';
import { curvesOf, histogram } from './pictures.js';
import type { Evidence, Sharpe, StudyResult } from './result.js';

/** The best trial's walk-forward run, and the measure of Sharpe ratios on its grid. */
export interface Findings extends Judgement {
  calls: Signals;
  trading: Trading;
  overfitting?: Overfitting;
  bets: StudyResult['bets'];
  periodsPerYear?: number;
  sharpeOf(returns: Float64Array): Sharpe;
}

export function legPerformance({ firstRow, result }: Leg): Performance | null {
  return firstRow < result.returns.length
    ? performance({ ...result, returns: result.returns.slice().fill(NaN, 0, firstRow) })
    : null;
}

function portfolioPerformance(
  { returns, grossReturns, turnover, legs }: Trading,
  time: Float64Array,
  benchmark: Float64Array,
): Performance {
  const overall = performance({ returns, grossReturns, turnover, time, instrumentReturns: benchmark });
  const only = legs.length === 1 ? legPerformance(legs[0]) : null;
  if (!only) return overall;
  const annual = overall.annual && {
    ...overall.annual,
    bets: only.annual?.bets ?? null,
    turnover: only.annual?.turnover ?? null,
  };
  return { ...overall, annual, trading: only.trading, shortfall: only.shortfall, costs: only.costs };
}

function calibrationOf(setup: TrialSetup, calls: Signals): CalibrationBin[] {
  const [y, gain]: number[][] = [[], []];
  for (const { opened, closed, event, firstEvent } of positionsOf(setup, calls)) {
    const eventAt = new Map(Array.from(opened.start, (start, bet) => [start, firstEvent + event[bet]]));
    closed.start.forEach((start, bet) => {
      y.push(Number(closed.return[bet] > 0));
      gain.push(calls.probability[eventAt.get(start) as number]);
    });
  }
  if (!setup.estimator || y.length === 0) return [];
  return calibrationCurve(
    { y, classes: [0, 1], probabilities: [gain.map((p) => 1 - p), gain] },
    { nBins: 8, strategy: 'quantile' },
  );
}

/** Importance needs a fit for each feature and fold, so a large dataset lends it only this many evenly spaced labels. */
const MOST_IMPORTANCE_ROWS = 10_000;

async function importanceOf(
  { estimator, data, series, terms }: TrialSetup,
  run: StagedRun,
): Promise<ImportanceComparison | undefined> {
  if (!estimator || !data) return undefined;
  const stride = Math.ceil(data.rows / MOST_IMPORTANCE_ROWS);
  const rows = Int32Array.from({ length: Math.floor(data.rows / stride) }, (_, row) => row * stride);
  const cv = new PurgedKFold({ nSplits: 4, embargo: terms.validation.embargo });
  const options = { cv, nRepeats: 2, keep: series.side ? ['side'] : [], seed: terms.seed };
  return compareImportances(estimator, data.take(rows), { ...options, ...inStage(run, 'importance') }).catch(
    ignoreTooShort,
  );
}

function costSensitivity({
  trading: { returns, grossReturns, turnover },
  sharpeOf,
}: Findings): Evidence['costSensitivity'] {
  const [charged, breakEven] = [sum(grossReturns) - sum(returns), sum(grossReturns)].map(
    (amount) => (1e4 * amount) / sum(turnover) || 0,
  );
  const highest = Math.max(1, 2 * charged, 1.25 * breakEven);
  return Array.from({ length: 11 }, (_, step) => {
    const bps = (highest * step) / 10;
    return { bps, ...sharpeOf(grossReturns.map((gross, period) => gross - (turnover[period] * bps) / 1e4)) };
  });
}

const TRIAL_COUNTS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10_000];

export async function evidenceOf(
  plan: Plan,
  findings: Findings,
  run: StagedRun & { importance?: boolean },
): Promise<Evidence> {
  const { setup, calls, trading, outcomes, count, paths, overfitting, bets, periodsPerYear } = findings;
  const { timeline, capital, seed } = plan.terms;
  const { targetSharpe } = plan.study;
  const alone = {
    ...setup,
    settings: { ...setup.settings, sizing: { ...setup.settings.sizing, sizer: new ConstantSizer() } },
  };
  const primary = tradeCalls(alone, { side: calls.side, probability: calls.side.map(() => 1) });
  const buyAndHold = trade(
    setup,
    setup.universe.instruments.map(({ from, to }) => new Float64Array(to - from).fill(1)),
  );
  const summarise = (record: Trading): Performance =>
    portfolioPerformance(record, timeline.grid, buyAndHold.grossReturns);
  const strategy = summarise(trading);
  const { labels, data } = setup;
  const tally = (values: ArrayLike<number>, value: number): number =>
    Array.from(values).filter((each) => each === value).length;
  const { perYear } = bets;

  return {
    hedgedDsr: verdictDsr(trading.hedgedReturns, count.effective),
    paperDsr: finiteOrNull(
      deflatedSharpeRatio(trading.returns, {
        trials: count.effective,
        trialSharpes: outcomes.map(({ returns }) => sharpeRatio(returns)),
      }),
    ),
    performance: { strategy, primary: summarise(primary), buyAndHold: summarise(buyAndHold) },
    pathDistribution: {
      ...sharpeOverPaths(paths, periodsPerYear ? { targetSharpe, periodsPerYear } : {}),
      annual: Boolean(periodsPerYear),
    },
    overfitting: overfitting ? overfittingOf(overfitting) : null,
    dsrByTrials: [...new Set([...TRIAL_COUNTS, count.effective])]
      .sort((a, b) => a - b)
      .map((trials) => ({ trials, dsr: verdictDsr(trading.returns, trials) })),
    costSensitivity: costSensitivity(findings),
    risk:
      (perYear &&
        unlessTooShort(() => strategyRiskFromBets(bets.returns, { frequency: perYear, targetSharpe, seed }))) ||
      null,
    calibration: calibrationOf(setup, calls),
    importance: (run.importance !== false && (await importanceOf(setup, run))) || null,
    labelCounts: [...new Set(labels.label)]
      .sort((a, b) => a - b)
      .map((label) => ({ label, count: tally(labels.label, label) })),
    exitCounts: {
      profit: tally(labels.exit, Exit.profit),
      stop: tally(labels.exit, Exit.stop),
      time: tally(labels.exit, Exit.time),
    },
    uniqueness: histogram(data ? averageUniqueness(data) : [], 0, 1, 20),
    curves: curvesOf(
      timeline,
      { strategy: trading.returns, primary: primary.returns, buyAndHold: buyAndHold.returns },
      paths,
    ),
    money: capital ? { capital, profit: capital * strategy.totalReturn } : null,
  };
}

function overfittingOf({
  probabilityOfLoss,
  winnerChangeRate,
  degradation,
  splits,
  logits,
  trials,
}: Overfitting): Evidence['overfitting'] {
  // The logits of ranks lie within ±ln(trials). An even count of bins puts an edge at 0, where PBO is read off.
  const limit = Math.ceil(2 * Math.log(trials) + 1e-9) / 2;
  return {
    probabilityOfLoss,
    winnerChangeRate,
    degradation,
    splits,
    logits: histogram(logits, -limit, limit, 4 * limit),
  };
}
