import type { Note } from '@afml/core';
import type { Predictor } from '../validation/options.js';
import type { Peak } from './stability.js';

/** What `estimator.with(...)` takes. */
export type ParamsOf<Estimator extends Predictor> = Parameters<Estimator['with']>[0];

/** A candidate in the last round that it reached. Only successive halving has more rounds than round 0. */
export interface CandidateResult<Params> {
  readonly index: number;
  readonly params: Params;
  readonly round: number;
  /** One per split; null where that split failed. */
  readonly scores: (number | null)[];
  /** Null if any split failed: a mean over the others would not compare. */
  readonly mean: number | null;
  readonly standardError: number | null;
  readonly error?: string;
}

export interface SearchRow {
  readonly candidate: number;
  readonly round: number;
  readonly split: number;
  readonly score: number | null;
  readonly error?: string;
}

export interface SearchResult<Estimator extends Predictor> {
  /** The candidate that `selection` chose. Its mean is flattered by the choice: `nestedCrossValidate` is not. */
  readonly best: CandidateResult<ParamsOf<Estimator>> & { readonly mean: number };
  /** The estimator with that candidate's parameters. */
  readonly estimator: Estimator;
  /** It, fitted on all the rows, unless `refit` is false. */
  readonly model?: ReturnType<Estimator['fit']>;
  readonly candidates: CandidateResult<ParamsOf<Estimator>>[];
  /** A row for every candidate, round and split. */
  readonly table: SearchRow[];
  /** The highest score against its neighbours. Absent when the space is too small or unordered to tell. */
  readonly peak?: Peak;
  readonly notes: Note[];
}
