import {
  errorFromRecord,
  errorToRecord,
  runTasks,
  type AfmlError,
  type Dataset,
  type RunOptions,
  type Scorer,
  type Split,
} from '@afml/core';
import { fittingMs } from '../validation/cross-validate.js';
import { estimate, independentSplits } from '../validation/estimate.js';
import type { Predictor } from '../validation/options.js';
import type { Candidate } from './candidates.js';
import { evaluateCandidateTask, type Evaluation } from './evaluate.js';
import type { CandidateResult, SearchRow } from './result.js';

export interface Entrant extends Candidate {
  readonly index: number;
}

interface Round {
  readonly round: number;
  readonly data: Dataset;
  readonly splits: Split[];
  readonly scoring: Scorer;
  readonly wantsReturns: boolean;
  /** May throw, which fails that candidate alone. */
  readonly configure: (params: Candidate['params']) => Predictor;
}

/** How one candidate did in one round. */
export interface Outcome {
  readonly entrant: Entrant;
  readonly estimator?: Predictor;
  readonly error?: AfmlError;
  readonly result: CandidateResult<Candidate['params']>;
  readonly rows: SearchRow[];
  readonly returns: (Float64Array | undefined)[];
}

function outcomeOf(entrant: Entrant, round: number, evaluations: readonly Evaluation[], independent: number): Outcome {
  const { index, params } = entrant;
  const errors = evaluations.map((evaluation) =>
    'error' in evaluation ? errorFromRecord(evaluation.error) : undefined,
  );
  const scores = evaluations.map((evaluation) => ('score' in evaluation ? evaluation.score : null));
  const error = errors.find(Boolean);
  const summary = error
    ? { mean: null, standardError: null, error: error.message }
    : estimate(scores as number[], independent);
  return {
    entrant,
    error,
    result: { index, params, round, scores, ...summary },
    rows: scores.map((score, split) => ({
      candidate: index,
      round,
      split,
      score,
      ...(errors[split] && { error: errors[split].message }),
    })),
    returns: evaluations.map((evaluation) => ('score' in evaluation ? evaluation.returns : undefined)),
  };
}

/** Scores every entrant on every split, as one parallel job. */
export async function playRound(
  entrants: readonly Entrant[],
  { round, configure, ...shared }: Round,
  run: RunOptions,
): Promise<Outcome[]> {
  const { data, splits } = shared;
  const estimators: Predictor[] = [];
  const slots = entrants.map(({ params }): number | Evaluation => {
    try {
      return estimators.push(configure(params)) - 1;
    } catch (error) {
      return { error: errorToRecord(error) };
    }
  });
  const inputs = estimators.flatMap((_, slot) => splits.map((_split, split): [number, number] => [slot, split]));
  const estimatedMs = estimators.reduce((total, each) => total + fittingMs(each, splits, data.X.names.length), 0);
  const refused = entrants.length * splits.length - inputs.length;
  const evaluations = await runTasks(
    evaluateCandidateTask,
    { shared: { ...shared, estimators }, inputs, estimatedMs },
    { ...run, onProgress: ({ done, total }) => run.onProgress?.({ done: refused + done, total: refused + total }) },
  );

  const independent = independentSplits(splits, data.rows);
  return slots.map((slot, place) => {
    if (typeof slot !== 'number')
      return outcomeOf(
        entrants[place],
        round,
        splits.map(() => slot),
        independent,
      );
    const own = evaluations.slice(slot * splits.length, (slot + 1) * splits.length);
    return { ...outcomeOf(entrants[place], round, own, independent), estimator: estimators[slot] };
  });
}
