import { fingerprint, type Dataset, type Note, type Scorer, type Split } from '@afml/core';
import { z } from 'zod';
import {
  callbackSchema,
  defaultScorer,
  partOfRun,
  scoringSchema,
  type Predictor,
  type ScoringOptions,
} from '../validation/options.js';
import { checkedSplits } from '../validation/splits.js';
import type { Candidate } from './candidates.js';
import type { SearchResult } from './result.js';
import { playRound, type Entrant, type Outcome } from './round.js';
import { measurePeak, ranked, type Peak, type ScoredLocation } from './stability.js';
import { eventReturns, timeRangeOf, type SearchTrial } from './trial.js';

export interface SearchOptions extends ScoringOptions {
  /** `'best'` (default) takes the highest mean; `'stable'`, the candidate whose worst neighbour is best. */
  selection?: 'best' | 'stable';
  /** Fit the chosen candidate on all the rows. Default: true. */
  refit?: boolean;
  /** Called, and awaited, once for each candidate that was scored. A trial ledger provides one. */
  onTrial?(trial: SearchTrial): unknown;
}

export const searchSchema = scoringSchema.extend({
  selection: z.enum(['best', 'stable']).default('best'),
  refit: z.boolean().default(true),
  onTrial: callbackSchema<SearchOptions['onTrial']>(),
});
type Options = z.output<typeof searchSchema>;

/** One round of a search: how many candidates enter it, and how it makes them cheaper. */
export interface Stage {
  readonly entrants: number;
  readonly params?: Candidate['params'];
  readonly thin?: (train: Int32Array) => Int32Array;
}

function scored(outcomes: readonly Outcome[]): ScoredLocation[] {
  const points = outcomes.flatMap(({ entrant, result }) =>
    result.mean === null ? [] : [{ ...entrant, score: result.mean }],
  );
  if (points.length === 0) throw outcomes[0].error;
  return points;
}

async function reportTrials(
  outcomes: readonly Outcome[],
  data: Dataset,
  splits: Split[],
  scoring: Scorer,
  { cv, onTrial }: Options,
): Promise<void> {
  if (!onTrial) return;
  const context = { cv: cv.spec, scoring: scoring.spec, dataHash: fingerprint(data), timeRange: timeRangeOf(data) };
  for (const { estimator, result, returns } of outcomes) {
    if (!estimator || result.mean === null) continue;
    const scores = result.scores as number[];
    await onTrial({
      ...context,
      spec: estimator.spec,
      scores,
      mean: result.mean,
      returns: eventReturns(data, splits, returns),
    });
  }
}

function notesOn(outcomes: readonly Outcome[], peak: Peak | undefined, { selection }: Options): Note[] {
  const notes: Note[] = [];
  const errors = outcomes.flatMap(({ error }) => error ?? []);
  if (errors.length > 0) {
    const message = `${errors.length} of ${outcomes.length} candidates failed. The first: ${errors[0].message}`;
    notes.push({ code: 'failed-candidates', message, count: errors.length });
  }
  if (peak?.isSpike) {
    const advice = selection === 'best' ? " Consider selection: 'stable'." : '';
    const message = `The highest score, candidate ${peak.candidate}'s, is a spike: its neighbours do little or no better than the typical candidate, so it may be luck.${advice}`;
    notes.push({ code: 'search-spike', message });
  }
  return notes;
}

/** Every search is this: rounds on the same purged test folds, each of which passes its best candidates to the next. */
export async function runTournament<Estimator extends Predictor>(
  estimator: Estimator,
  data: Dataset,
  candidates: readonly Candidate[],
  stages: readonly Stage[],
  options: Options,
): Promise<SearchResult<Estimator>> {
  const splits = checkedSplits(await options.cv.ready(), data);
  const scoring = options.scoring ?? defaultScorer(estimator);
  const total = stages.reduce((tasks, { entrants }) => tasks + entrants * splits.length, 0);
  const field = candidates.map((candidate, index): Entrant => ({ ...candidate, index }));
  const rounds: Outcome[][] = [];
  let standings: readonly { index: number }[] = field;
  let done = 0;

  for (const [round, { entrants, params = {}, thin }] of stages.entries()) {
    const playing = standings.slice(0, entrants).map(({ index }) => field[index]);
    done += (entrants - playing.length) * splits.length;
    const outcomes = await playRound(
      playing,
      {
        round,
        data,
        splits: splits.map(({ train, test }) => ({ train: thin?.(train) ?? train, test })),
        scoring,
        wantsReturns: options.onTrial !== undefined,
        configure: (own) => estimator.with(own).with(params),
      },
      partOfRun(options, done, total),
    );
    done += playing.length * splits.length;
    rounds.push(outcomes);
    // Only the first round has every candidate, and so every neighbour.
    standings = ranked(scored(outcomes), round === 0 ? options.selection : 'best');
  }

  const played = rounds.flat();
  const latestOf = (outcomes: Outcome[]): Outcome[] => [
    ...new Map(outcomes.map((each) => [each.entrant.index, each])).values(),
  ];
  await reportTrials(latestOf(played.filter(({ error }) => !error)), data, splits, scoring, options);
  const latest = latestOf(played);
  const peak = measurePeak(scored(rounds[0]));
  const notes = notesOn(latest, peak, options);
  for (const note of notes) options.onNote?.(note);

  const best = latest[standings[0].index];
  const { executor, signal, onNote } = options;
  return {
    best: best.result,
    estimator: best.estimator,
    model: options.refit ? await best.estimator?.fitAsync(data, { executor, signal, onNote }) : undefined,
    candidates: latest.map(({ result }) => result),
    table: played.flatMap(({ rows }) => rows),
    peak,
    notes,
  } as SearchResult<Estimator>;
}
