import { parseOptions, type Dataset, type PredictiveModel, type RunOptions } from '@afml/core';
import { z } from 'zod';
import { finiteScore, type Scores } from '../validation/cross-validate.js';
import { estimate, independentSplits } from '../validation/estimate.js';
import {
  checkPredictor,
  defaultScorer,
  scoringSchema,
  type Predictor,
  type ScoringOptions,
} from '../validation/options.js';
import { checkedSplits, inSplit } from '../validation/splits.js';
import type { ParamsOf, SearchResult } from './result.js';
import {
  gridSearch,
  halvingSearch,
  randomizedSearch,
  type GridSearchOptions,
  type HalvingSearchOptions,
  type RandomizedSearchOptions,
} from './searches.js';

type Inner<Method, Options> = Options extends unknown
  ? { method: Method } & Omit<Options, keyof RunOptions | 'refit'>
  : never;

export interface NestedOptions<Params> extends ScoringOptions {
  /** The inner search and its options. Its `scoring` defaults to the outer one. */
  search:
    | Inner<'grid', GridSearchOptions<Params>>
    | Inner<'randomized', RandomizedSearchOptions<Params>>
    | Inner<'halving', HalvingSearchOptions<Params>>;
}

export interface NestedResult<Estimator extends Predictor> extends Scores {
  /** The search on each outer split. Their choices show how stable the tuning is. */
  readonly searches: SearchResult<Estimator>[];
}

const SEARCHES = { grid: gridSearch, randomized: randomizedSearch, halving: halvingSearch };

const outerOnly = z.never('Give it beside the search, not inside it').optional();
const schema = scoringSchema.extend({
  search: z.looseObject({
    method: z.enum(['grid', 'randomized', 'halving']),
    refit: z.never('Each inner search is always refitted').optional(),
    executor: outerOnly,
    signal: outerOnly,
    onProgress: outerOnly,
    onNote: outerOnly,
  }),
});

/**
 * The score of tuning and fitting together. Each outer split runs the search on its training rows alone, with purged
 * folds of their own, and scores the winner on test rows that played no part in choosing it.
 *
 * @example nestedCrossValidate(forest, data, { search: { method: 'grid', paramGrid: { maxDepth: [2, 4] } } });
 */
export async function nestedCrossValidate<Estimator extends Predictor>(
  estimator: Estimator,
  data: Dataset,
  options: NestedOptions<ParamsOf<Estimator>>,
): Promise<NestedResult<Estimator>> {
  checkPredictor(estimator);
  const {
    cv,
    scoring = defaultScorer(estimator),
    search,
    ...run
  } = parseOptions(schema, options, 'nestedCrossValidate');
  const { method, ...inner } = search;
  const splits = checkedSplits(await cv.ready(), data);
  await scoring.ready();

  const searches: SearchResult<Estimator>[] = [];
  const scores: number[] = [];
  for (const [split, { train, test }] of splits.entries()) {
    const part: RunOptions = {
      ...run,
      onProgress: ({ done, total }) => run.onProgress?.({ done: split * total + done, total: splits.length * total }),
    };
    // The search checks its own options.
    const result = await SEARCHES[method](estimator, data.take(train), { scoring, ...inner, ...part } as never);
    scores.push(inSplit(split, () => finiteScore(scoring, result.model as PredictiveModel, data.take(test))));
    searches.push(result);
  }
  return { scoring: scoring.id, scores, ...estimate(scores, independentSplits(splits, data.rows)), searches };
}
