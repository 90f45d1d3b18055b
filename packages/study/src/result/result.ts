import type { ObservedRisk, Overfitting, PathDistribution, Performance } from '@afml/backtest';
import type { Note } from '@afml/core';
import type { CalibrationBin, ImportanceComparison } from '@afml/cv';
import type { StudyJson } from '../definition/parse.js';
import type { Check, Verdict } from '../verdict/verdict.js';

/** `sharpe` is for one period of the study's grid. `annualSharpe` is null under 30 trading days. */
export interface Sharpe {
  sharpe: number | null;
  annualSharpe: number | null;
}

export interface Histogram {
  /** One more than there are counts. */
  edges: number[];
  counts: number[];
}

/** Equity starts at 1. Long series are thinned; `drawdown` keeps the deepest point between those that remain. */
export interface Curves {
  time: number[];
  strategy: number[];
  drawdown: number[];
  primary: number[];
  buyAndHold: number[];
  paths: number[][];
}

export interface InstrumentResult {
  name: string;
  bars: number;
  /** Its share of the capital after the data. */
  share: number;
  /** The costs charged, and where the spread came from. */
  costs: string;
  /** Its contribution to the portfolio, on its own bars. Null if it has none after the opening stretch. */
  performance: Performance | null;
}

/** All that a conclusive study found about its best trial. */
export interface Evidence {
  /** The DSR of the returns less the average exposure, and the DSR in the paper's form, on the variance across trials. */
  hedgedDsr: number | null;
  paperDsr: number | null;
  /** The walk-forward run beside what it has to beat, with the same fills and costs. */
  performance: { strategy: Performance; primary: Performance; buyAndHold: Performance };
  /** Annual figures, against `targetSharpe`, given 30 trading days; otherwise for one period, against 0. */
  pathDistribution: PathDistribution & { annual: boolean };
  overfitting:
    | (Pick<Overfitting, 'probabilityOfLoss' | 'winnerChangeRate' | 'degradation' | 'splits'> & { logits: Histogram })
    | null;
  /** The DSR that these returns would get after so many effective trials. */
  dsrByTrials: { trials: number; dsr: number | null }[];
  /** The Sharpe ratio if each trade cost this much in all. */
  costSensitivity: ({ bps: number } & Sharpe)[];
  /** The chance of falling short of `targetSharpe`. Null without annual figures, or with too few bets. */
  risk: ObservedRisk | null;
  /** Of the out-of-sample probabilities. Empty without a model. */
  calibration: CalibrationBin[];
  importance: ImportanceComparison | null;
  labelCounts: { label: number; count: number }[];
  exitCounts: { profit: number; stop: number; time: number };
  uniqueness: Histogram;
  curves: Curves;
  /** Given a capital. */
  money: { capital: number; profit: number } | null;
}

/** A study's findings as plain JSON. A figure that the data cannot support is null. */
export interface StudyResult {
  verdict: Verdict;
  /** The verdict in a sentence or two. */
  summary: string;
  checks: Check[];
  name: string | null;
  rationale: string | null;
  synthetic: boolean;
  data: { kind: 'ticks' | 'bars'; rows: number; firstTime: string; lastTime: string; tradedFrom: string | null };
  bars: number;
  labels: number;
  /** All that the ledger counts on overlapping data, and what they amount to. */
  trials: number;
  effectiveTrials: number;
  /** Its place in `search`. */
  bestTrial: number;
  search: ({ label: string; events: number; totalReturn: number } & Sharpe)[];
  psr: number | null;
  dsr: number | null;
  /** Null with fewer than two trials. */
  pbo: number | null;
  walkForward: Sharpe & { events: number; periods: number };
  paths: Sharpe[];
  /** Net returns of the walk-forward bets, each a run of positions on one side, or a universe's holding period. */
  bets: { returns: number[]; perYear: number | null };
  instruments: InstrumentResult[];
  /** Null when inconclusive. */
  evidence: Evidence | null;
  notes: Note[];
  /** The study with every automatic setting written out. */
  study: StudyJson;
}
