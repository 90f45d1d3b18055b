import { finiteOrNull } from '@afml/core';
import {
  equityCurve,
  MIN_TRADING_DAYS,
  periodsPerYear,
  probabilisticSharpeRatio,
  probabilityOfBacktestOverfitting,
  sharpeRatio,
  tradingDays,
} from '@afml/backtest';
import type { Note } from '@afml/core';
import { studyToJson } from '../definition/parse.js';
import { replacedByCandidates } from '../definition/search.js';
import type { Market } from '../market/market.js';
import { finalShare } from '../market/shares.js';
import { unlessTooShort } from '../too-short.js';
import { walkForwardCalls } from '../trials/out-of-sample.js';
import type { Plan } from '../trials/plan.js';
import { tradeCalls } from '../trials/trade.js';
import { inStage, type Judgement, type StagedRun } from '../verdict/judge.js';
import { verdictDsr } from '../verdict/verdict.js';
import { betReturnsOf } from './bets.js';
import { evidenceOf, type Findings, legPerformance } from './evidence.js';
import type { Sharpe, StudyResult } from './result.js';
import { summaryOf } from './summary.js';
import { warningsAbout } from './warnings.js';

async function findingsOf({ terms }: Plan, judgement: Judgement, run: StagedRun): Promise<Findings> {
  const { grid } = terms.timeline;
  const frequency = grid.length > 1 && tradingDays(grid) >= MIN_TRADING_DAYS ? periodsPerYear(grid) : undefined;
  const calls = await walkForwardCalls(judgement.setup, inStage(run, 'walk-forward'));
  const trading = tradeCalls(judgement.setup, calls);
  const returns = betReturnsOf(trading);
  const isRanked = judgement.verdict !== 'inconclusive' && judgement.outcomes.length > 1;
  return {
    ...judgement,
    calls,
    trading,
    overfitting: isRanked
      ? unlessTooShort(() => probabilityOfBacktestOverfitting(judgement.outcomes.map((outcome) => outcome.returns)))
      : undefined,
    bets: { returns, perYear: frequency ? (returns.length * frequency) / grid.length : null },
    periodsPerYear: frequency,
    sharpeOf(series): Sharpe {
      const sharpe = sharpeRatio(series);
      return { sharpe: finiteOrNull(sharpe), annualSharpe: finiteOrNull(sharpe * Math.sqrt(frequency ?? NaN)) };
    },
  };
}

function dataOf(market: Market, tradedFrom: number | undefined): StudyResult['data'] {
  const { time } = 'ticks' in market ? market.ticks : market.bars;
  let [first, last] = [Infinity, -Infinity];
  for (let row = 0; row < time.length; row++) {
    if (time[row] < first) first = time[row];
    if (time[row] > last) last = time[row];
  }
  const iso = (moment: number): string => new Date(moment).toISOString();
  return {
    kind: 'ticks' in market ? 'ticks' : 'bars',
    rows: time.length,
    firstTime: iso(first),
    lastTime: iso(last),
    tradedFrom: tradedFrom === undefined ? null : iso(tradedFrom),
  };
}

const distinctNotes = (notes: Note[]): Note[] => [...new Map(notes.map((note) => [note.message, note])).values()];

/** Everything that a user reads about a judged study. `runNotes` may still grow while it works. */
export async function buildResult(
  plan: Plan,
  judgement: Judgement,
  run: StagedRun & { importance?: boolean },
  runNotes: Note[],
): Promise<StudyResult> {
  const { study, market, terms } = plan;
  const findings = await findingsOf(plan, judgement, run);
  const { verdict, checks, outcomes, best, count, setup, paths, trading, sharpeOf } = findings;
  const { returns, events } = outcomes[best];
  const isConclusive = verdict !== 'inconclusive';
  const evidence = isConclusive ? await evidenceOf(plan, findings, run) : null;
  return {
    verdict,
    summary: summaryOf(plan, judgement),
    checks,
    name: study.name ?? null,
    rationale: study.rationale?.trim() || null,
    synthetic: market.synthetic,
    data: dataOf(market, terms.timeline.start),
    bars: setup.universe.bars.close.length,
    labels: setup.data?.rows ?? 0,
    trials: count.total,
    effectiveTrials: count.effective,
    psr: isConclusive ? finiteOrNull(probabilisticSharpeRatio(returns)) : null,
    dsr: isConclusive ? verdictDsr(returns, count.effective) : null,
    pbo: findings.overfitting?.pbo ?? null,
    walkForward: { ...sharpeOf(returns), events, periods: returns.length },
    paths: paths.map(sharpeOf),
    bestTrial: best,
    search: outcomes.map((outcome, index) => ({
      label: plan.trials[index].label,
      events: outcome.events,
      totalReturn: equityCurve(outcome.returns)[outcome.returns.length] - 1,
      ...sharpeOf(outcome.returns),
    })),
    instruments: trading.legs.map((leg) => {
      const { name, from, to, costs } = leg.instrument;
      return {
        name,
        bars: to - from,
        share: finalShare(terms.shares, name),
        costs: costs.description,
        performance: isConclusive ? legPerformance(leg) : null,
      };
    }),
    notes: distinctNotes([
      ...plan.notes,
      ...warningsAbout(setup, isConclusive),
      ...trading.legs.flatMap(({ result }) => result.notes),
      ...runNotes,
    ]),
    bets: findings.bets,
    evidence,
    // Whatever is written out invites an edit, so it holds nothing that the search would override.
    study: studyToJson({ ...study, ...Object.fromEntries(replacedByCandidates(study).map((key) => [key, undefined])) }),
  };
}
