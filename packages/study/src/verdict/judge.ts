import type { Progress, RunOptions } from '@afml/core';
import type { Ledger, TrialCount } from '../ledger/ledger.js';
import type { StageCache } from '../stage-cache.js';
import { pathCalls } from '../trials/out-of-sample.js';
import type { Plan } from '../trials/plan.js';
import { type Outcome, searchTrials } from '../trials/search.js';
import { setUpTrial, type TrialSetup } from '../trials/setup.js';
import { tradeCalls } from '../trials/trade.js';
import { bestTrial, type Check, LEAST_EVENTS, pathsCheck, type Verdict, walkForwardChecks } from './verdict.js';

export interface StudyProgress extends Progress {
  stage: 'data' | 'trials' | 'paths' | 'walk-forward' | 'importance' | 'final model';
}

export interface StagedRun extends Omit<RunOptions, 'onProgress'> {
  onProgress?(progress: StudyProgress): void;
}

export const inStage = (run: StagedRun, stage: StudyProgress['stage']): RunOptions => ({
  executor: run.executor,
  signal: run.signal,
  onNote: run.onNote,
  onProgress: (progress) => run.onProgress?.({ stage, ...progress }),
});

export interface Judgement {
  verdict: Verdict;
  /** Empty when inconclusive. */
  checks: Check[];
  outcomes: Outcome[];
  best: number;
  setup: TrialSetup;
  count: TrialCount;
  /** The best trial's net returns along each CPCV path. */
  paths: Float64Array[];
}

/**
 * Searches, counts the trials, and rules on the best one. With `verdictOnly`, the CPCV paths are skipped once they can
 * no longer change the verdict.
 */
export async function judge(
  plan: Plan,
  ledger: Ledger,
  cache: StageCache,
  run: StagedRun,
  verdictOnly = false,
): Promise<Judgement> {
  const { range, grid } = plan.terms.timeline;
  const outcomes = await searchTrials(plan, ledger, cache, inStage(run, 'trials'));
  const count = await ledger.count(range, grid);
  const best = bestTrial(outcomes);
  const { settings, universe } = plan.trials[best];
  const common = { outcomes, best, count, setup: setUpTrial(plan.terms, plan.universes[universe], settings, cache) };
  if (outcomes[best].events < LEAST_EVENTS || grid.length < LEAST_EVENTS / 2)
    return { ...common, verdict: 'inconclusive', checks: [], paths: [] };

  const checks = walkForwardChecks(outcomes[best], count.effective);
  if (verdictOnly && checks.some(({ passed }) => !passed)) return { ...common, verdict: 'no-edge', checks, paths: [] };
  const paths = (await pathCalls(common.setup, inStage(run, 'paths'))).map(
    (calls) => tradeCalls(common.setup, calls).returns,
  );
  checks.push(pathsCheck(paths));
  return { ...common, verdict: checks.every(({ passed }) => passed) ? 'edge' : 'no-edge', checks, paths };
}
