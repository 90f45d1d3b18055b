import {
  defineTask,
  executorOf,
  fingerprint,
  inlineExecutor,
  pluginsIn,
  type RunOptions,
  runTasks,
  throwIfCancelled,
} from '@afml/core';
import { isBuiltIn } from '../catalog.js';
import type { StrategySettings } from '../definition/schema.js';
import type { Ledger } from '../ledger/ledger.js';
import type { TrialRecord } from '../ledger/records.js';
import type { Universe } from '../market/universe.js';
import { estimatorOf } from '../signals/calls.js';
import { StageCache } from '../stage-cache.js';
import { bestTrial } from '../verdict/verdict.js';
import { VERSION } from '../version.js';
import { walkForwardCalls } from './out-of-sample.js';
import type { Plan, PlannedTrial } from './plan.js';
import { setUpTrial, type Terms } from './setup.js';
import { tradeCalls } from './trade.js';

/** A trial's walk-forward record on the study's grid, net of costs. */
export interface Outcome {
  returns: Float64Array;
  hedgedReturns: Float64Array;
  /** How many events fell out of sample. */
  events: number;
}

interface Shared {
  terms: Terms;
  universes: Universe[];
}

interface Input {
  settings: StrategySettings;
  universe: number;
}

async function evaluate(
  { terms, universes }: Shared,
  { settings, universe }: Input,
  cache: StageCache,
  run: RunOptions,
): Promise<Outcome> {
  const setup = setUpTrial(terms, universes[universe], settings, cache);
  const calls = await walkForwardCalls(setup, run);
  const { returns, hedgedReturns } = tradeCalls(setup, calls);
  return { returns, hedgedReturns, events: calls.count };
}

const caches = new WeakMap<Shared, StageCache>();

export const evaluateTrialTask = defineTask({
  id: 'study/evaluate-trial',
  module: import.meta.url,
  run(shared: Shared, input: Input): Promise<Outcome> {
    if (!caches.has(shared)) caches.set(shared, new StageCache());
    return evaluate(shared, input, caches.get(shared) as StageCache, { executor: inlineExecutor });
  },
});

/**
 * The outcomes that the ledger already holds, by key. A user's own code can change while its spec stays the same, so
 * only built-in trials are taken. An upgrade can change those too, so the best is run again, and must come out the same.
 */
async function recall(plan: Plan, ledger: Ledger, cache: StageCache, run: RunOptions): Promise<Map<string, Outcome>> {
  const records = new Map(
    (await ledger.withKeys(new Set(plan.trials.map(({ key }) => key))))
      .filter(({ version }) => version === VERSION)
      .map((record) => [record.key, record as Outcome]),
  );
  const trials = plan.trials.filter(
    ({ key, settings }) => records.has(key) && isBuiltIn([settings, plan.study.allocator]),
  );
  if (trials.length === 0) return new Map();
  const outcomes = trials.map(({ key }) => records.get(key) as Outcome);
  const best = bestTrial(outcomes);
  const { returns } = await evaluate(plan, trials[best], cache, run);
  const isCurrent = fingerprint(returns) === fingerprint(outcomes[best].returns);
  return new Map(isCurrent ? trials.map(({ key }, index) => [key, outcomes[index]]) : []);
}

function recordOf(
  { study, market, terms }: Plan,
  { key, label, settings }: PlannedTrial,
  outcome: Outcome,
): TrialRecord {
  const { clean, validation, costs, latency, capital, allocator, seed } = study;
  return {
    ...outcome,
    source: 'study',
    key,
    label,
    study: study.name,
    spec: JSON.parse(
      JSON.stringify({
        plugins: pluginsIn(settings),
        clean,
        ...settings,
        allocator,
        validation,
        costs,
        latency,
        capital,
        seed,
      }),
    ),
    dataHash: market.hash,
    range: terms.timeline.range,
    time: terms.timeline.grid,
    version: VERSION,
  };
}

function estimateMs({ universes, terms }: Plan, { settings, universe }: PlannedTrial): number {
  const bars = universes[universe].bars.close.length;
  // About one bar in three is an event, and the average fold trains on half of those.
  const fit = estimatorOf(settings, 0)?.estimateMs(bars / 6, settings.features.length) ?? 0;
  return 0.002 * bars + terms.validation.nSplits * fit;
}

/** Every trial's outcome. Each is recorded as soon as it is known, so an interrupted search resumes where it stopped. */
export async function searchTrials(plan: Plan, ledger: Ledger, cache: StageCache, run: RunOptions): Promise<Outcome[]> {
  const quiet = { ...run, onProgress: undefined };
  const known = await recall(plan, ledger, cache, quiet);
  const pending = plan.trials.filter(({ key }) => !known.has(key));
  const total = plan.trials.length;
  let done = total - pending.length;
  const writes: Promise<void>[] = [];
  const finish = (outcome: Outcome, index: number): void => {
    known.set(pending[index].key, outcome);
    if (outcome.events > 0) writes.push(ledger.record(recordOf(plan, pending[index], outcome)));
    // A failed write is thrown below; until then it must not count as unhandled.
    writes.at(-1)?.catch(() => {});
    run.onProgress?.({ done: ++done, total });
  };

  const shared = { terms: plan.terms, universes: plan.universes };
  try {
    if (pending.length < Math.min(executorOf(run).workers, plan.terms.validation.nSplits)) {
      // Too few trials to fill the workers, so each one's folds are spread over them instead.
      for (const [index, trial] of pending.entries()) finish(await evaluate(shared, trial, cache, quiet), index);
    } else {
      const inputs = pending.map(({ settings, universe }) => ({ settings, universe }));
      const estimatedMs = pending.length * estimateMs(plan, pending[0]);
      await runTasks(evaluateTrialTask, { shared, inputs, estimatedMs }, { ...quiet, onResult: finish });
    }
  } finally {
    await Promise.all(writes);
  }
  throwIfCancelled(run.signal);
  return plan.trials.map(({ key }) => known.get(key) as Outcome);
}
