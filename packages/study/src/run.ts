import type { Note } from '@afml/core';
import { platform } from '#platform';
import { refuseLookAhead } from './audit.js';
import type { StudyJson } from './definition/parse.js';
import type { StudyInput } from './definition/schema.js';
import { Ledger } from './ledger/ledger.js';
import { openStudy, type SourceOptions } from './open.js';
import { buildResult } from './result/build.js';
import type { StudyResult } from './result/result.js';
import { StageCache } from './stage-cache.js';
import { type Plan, planStudy } from './trials/plan.js';
import type { TrialSetup } from './trials/setup.js';
import { judge, type StagedRun } from './verdict/judge.js';

export interface StudyOptions extends SourceOptions, StagedRun {
  /** Default: `.afml` in the working folder in Node, and the page's memory in a browser. Runs on `data.synthetic` stay out of it. */
  ledger?: Ledger;
  /** Pass the same one to several runs, and each recomputes only what follows from its changes. */
  cache?: StageCache;
  /** False skips the feature importances, which take about as long as the search. */
  importance?: boolean;
}

export interface StudyRun {
  result: StudyResult;
  plan: Plan;
  /** The best trial: its bars, series, events, labels, dataset and estimator. */
  best: TrialSetup;
}

/**
 * Does this strategy have an edge? Runs every trial of a study, records each in the ledger, and rules on the best.
 *
 * @example const { result } = await runStudy({ data: 'trades.csv' });
 */
export async function runStudy(source: StudyInput | StudyJson = {}, options: StudyOptions = {}): Promise<StudyRun> {
  const { study, market } = await openStudy(source, options);
  const { cache = new StageCache() } = options;
  const ledger = market.synthetic ? new Ledger() : (options.ledger ?? platform.defaultLedger());
  const notes: Note[] = [];
  const run = { ...options, onNote: (note: Note) => notes.push(note) };
  const plan = await planStudy(study, market, cache);
  const judgement = await judge(plan, ledger, cache, run);
  if (judgement.verdict === 'edge') refuseLookAhead(judgement.setup);
  return { result: await buildResult(plan, judgement, run, notes), plan, best: judgement.setup };
}
