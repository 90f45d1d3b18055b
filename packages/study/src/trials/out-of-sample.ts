import {
  type Classifier,
  type ClassifierModel,
  type Dataset,
  defineTask,
  type Frame,
  positionsWhere,
  type RunOptions,
  runTasks,
  type Signals,
} from '@afml/core';
import type { TimeRange } from '@afml/core/spans';
import { combinatorialPlan } from '@afml/cv';
import { foldsOf } from '../market/timeline.js';
import { callsOf } from '../signals/calls.js';
import { unlessTooShort } from '../too-short.js';
import { combinatorialPurging, type Purging, walkForwardPurging } from './purging.js';
import type { TrialSetup } from './setup.js';

/** A model fitted on fewer labels than this makes no bets. */
export const LEAST_TRAINING_ROWS = 20;

const fitIfEnough = (estimator: Classifier, data: Dataset | undefined): ClassifierModel | undefined =>
  data && data.rows >= LEAST_TRAINING_ROWS ? unlessTooShort(() => estimator.fit(data)) : undefined;

interface Learner {
  estimator?: Classifier;
  data?: Dataset;
  X: Frame;
}

/** Rows of the dataset to learn from, and groups of events to call. */
interface Fit {
  train: Int32Array;
  tests: Int32Array[];
}

/** The calls on each group, or none when there was too little to learn from. */
export const fitAndCallTask = defineTask({
  id: 'study/fit-and-call',
  module: import.meta.url,
  run({ estimator, data, X }: Learner, { train, tests }: Fit): Signals[] | undefined {
    const model = estimator && fitIfEnough(estimator, data?.take(train));
    return estimator && !model ? undefined : tests.map((events) => callsOf(model, X.take(events)));
  },
});

/** A call for every event of a trial; the side is 0 where no model made one. `count` is how many were tested. */
export interface Calls extends Signals {
  count: number;
}

function joinCalls(events: number, parts: { test: Int32Array; calls?: Signals }[]): Calls {
  const joined: Calls = { side: new Float64Array(events), probability: new Float64Array(events), count: 0 };
  for (const { test, calls } of parts) {
    if (!calls) continue;
    joined.count += test.length;
    joined.classCount = calls.classCount;
    test.forEach((event, place) => {
      joined.side[event] = calls.side[place];
      joined.probability[event] = calls.probability[place];
    });
  }
  return joined;
}

const eventsIn = ({ eventTime }: TrialSetup, { from, to }: TimeRange): Int32Array =>
  positionsWhere(eventTime.length, (event) => eventTime[event] >= from && eventTime[event] < to);

function runFits({ estimator, data, X }: TrialSetup, fits: Fit[], run: RunOptions): Promise<(Signals[] | undefined)[]> {
  const estimatedMs = fits.reduce(
    (total, { train }) => total + (estimator?.estimateMs(train.length, X.names.length) ?? 0),
    0,
  );
  return runTasks(fitAndCallTask, { shared: { estimator, data, X }, inputs: fits, estimatedMs }, run);
}

const trainingRows = (purging: Purging | undefined, split: number): Int32Array =>
  purging?.purger.train(purging.splits[split]) ?? new Int32Array(0);

/** Each fold is called by a model that has seen only the labels that ended before the fold began. */
export async function walkForwardCalls(setup: TrialSetup, run: RunOptions): Promise<Calls> {
  const { timeline, validation } = setup.terms;
  const purging = setup.data && walkForwardPurging(setup.data, setup.terms);
  const fits = foldsOf(timeline, validation.nSplits).map((fold, split) => ({
    train: trainingRows(purging, split),
    tests: [eventsIn(setup, fold)],
  }));
  const results = await runFits(setup, fits, run);
  return joinCalls(
    setup.events.length,
    fits.map(({ tests }, fold) => ({ test: tests[0], calls: results[fold]?.[0] })),
  );
}

/** The calls along each path of combinatorial purged cross-validation. The opening stretch only ever trains. */
export async function pathCalls(setup: TrialSetup, run: RunOptions): Promise<Calls[]> {
  const { nGroups, nTestGroups } = setup.terms.validation;
  const { testGroups, paths } = combinatorialPlan({ nGroups, nTestGroups });
  const events = foldsOf(setup.terms.timeline, nGroups).map((group) => eventsIn(setup, group));
  const purging = setup.data && combinatorialPurging(setup.data, setup.terms);
  const fits = testGroups.map((tested, split) => ({
    train: trainingRows(purging, split),
    tests: Array.from(tested, (group) => events[group]),
  }));
  const results = await runFits(setup, fits, run);
  return paths.map((path) =>
    joinCalls(
      setup.events.length,
      Array.from(path, (split, group) => ({
        test: events[group],
        calls: results[split]?.[testGroups[split].indexOf(group)],
      })),
    ),
  );
}
