import { AfmlError, isComponent, isPlainObject, parseOptions, seedSchema, type Dataset } from '@afml/core';
import { z } from 'zod';
import { callbackSchema, checkPredictor, type Predictor } from '../validation/options.js';
import { gridCandidates, randomCandidates, type Candidate, type SearchSpace } from './candidates.js';
import type { ParamsOf, SearchResult } from './result.js';
import { runTournament, searchSchema, type SearchOptions, type Stage } from './tournament.js';

export interface GridSearchOptions<Params> extends SearchOptions {
  /** A list of values for each parameter, nested as for `with`: `{ bag: { nEstimators: [50, 200] } }`. */
  paramGrid: SearchSpace<Params>;
}

export interface RandomizedSearchOptions<Params> extends SearchOptions {
  /** A list or a distribution for each parameter, nested as for `with`. */
  paramDistributions: SearchSpace<Params>;
  /** The number of distinct candidates to draw. Default: 10. */
  nIter?: number;
  seed?: number;
}

export type HalvingSearchOptions<Params> = (GridSearchOptions<Params> | RandomizedSearchOptions<Params>) & {
  /** Each round keeps one candidate in this many, and gives it this many times the budget. Default: 3. */
  factor?: number;
  /** The budget: `{ minRows }` of each training fold at least (default 100), or the parameters for a share of it. */
  resource?: { minRows: number } | ((share: number) => Params);
};

const spaceSchema = z.custom<object>(
  (value) => typeof value === 'object' && value !== null,
  'Expected the values to try',
);
const gridSchema = searchSchema.extend({ paramGrid: spaceSchema });
const randomizedSchema = searchSchema.extend({
  paramDistributions: spaceSchema,
  nIter: z.int().min(1).default(10),
  seed: seedSchema,
});

type Resource = { minRows: number } | ((share: number) => Candidate['params']);
const halvingShape = {
  factor: z.number().min(1.5).default(3),
  resource: z
    .union([z.strictObject({ minRows: z.int().min(1) }), callbackSchema<Resource>().unwrap()])
    .default({ minRows: 100 }),
};

/** Scores every combination in `paramGrid` on purged folds, on every core (§9.2). */
export async function gridSearch<Estimator extends Predictor>(
  estimator: Estimator,
  data: Dataset,
  options: GridSearchOptions<ParamsOf<Estimator>>,
): Promise<SearchResult<Estimator>> {
  checkPredictor(estimator);
  const parsed = parseOptions(gridSchema, options, 'gridSearch');
  const candidates = gridCandidates(parsed.paramGrid);
  return runTournament(estimator, data, candidates, [{ entrants: candidates.length }], parsed);
}

/** Scores `nIter` distinct draws from `paramDistributions` on purged folds, on every core (§9.3). */
export async function randomizedSearch<Estimator extends Predictor>(
  estimator: Estimator,
  data: Dataset,
  options: RandomizedSearchOptions<ParamsOf<Estimator>>,
): Promise<SearchResult<Estimator>> {
  checkPredictor(estimator);
  const parsed = parseOptions(randomizedSchema, options, 'randomizedSearch');
  const candidates = randomCandidates(parsed.paramDistributions, parsed.nIter, parsed.seed);
  return runTournament(estimator, data, candidates, [{ entrants: candidates.length }], parsed);
}

/** Evenly spaced rows, so that a cheap round still sees the whole period. */
function thinned(train: Int32Array, rows: number): Int32Array {
  if (rows >= train.length) return train;
  return Int32Array.from({ length: rows }, (_, i) => train[Math.floor(((i + 0.5) * train.length) / rows)]);
}

function budgetAt(resource: (share: number) => Candidate['params'], share: number): Candidate['params'] {
  const params = resource(share);
  if (isPlainObject(params)) return params;
  throw new AfmlError('bad-option', 'The resource did not return parameters', {
    option: 'resource',
    remedy: 'Return an object, as in (share) => ({ nEstimators: Math.ceil(300 * share) })',
  });
}

function halvingStages(candidates: number, factor: number, resource: Resource): Stage[] {
  const sizes = [candidates];
  while (sizes[0] > Math.ceil(factor)) sizes.unshift(Math.ceil(sizes[0] / factor));
  const stages = sizes.map((entrants, roundsLeft): Stage => {
    const share = factor ** -roundsLeft;
    if (typeof resource === 'function') return { entrants, params: budgetAt(resource, share) };
    return { entrants, thin: (train) => thinned(train, Math.max(resource.minRows, Math.round(share * train.length))) };
  });
  return stages.reverse();
}

/**
 * Successive halving, over a `paramGrid` or over draws from `paramDistributions`: all candidates get a small budget,
 * and the best of each round get more, until the last few have all of it. The budget is evenly thinned training rows,
 * or whatever `resource` sets. Every round is scored on the same whole test folds.
 *
 * @example halvingSearch(forest, data, { paramGrid, resource: (share) => ({ nEstimators: Math.ceil(300 * share) }) });
 */
export async function halvingSearch<Estimator extends Predictor>(
  estimator: Estimator,
  data: Dataset,
  options: HalvingSearchOptions<ParamsOf<Estimator>>,
): Promise<SearchResult<Estimator>> {
  checkPredictor(estimator);
  const parsed =
    options && 'paramDistributions' in options
      ? parseOptions(randomizedSchema.extend(halvingShape), options, 'halvingSearch over paramDistributions')
      : parseOptions(gridSchema.extend(halvingShape), options, 'halvingSearch');
  const candidates =
    'paramGrid' in parsed
      ? gridCandidates(parsed.paramGrid)
      : randomCandidates(parsed.paramDistributions, parsed.nIter, parsed.seed);
  const stages = halvingStages(candidates.length, parsed.factor, parsed.resource);
  const shared = sharedPath(candidates[0].params, stages[0].params);
  if (shared) {
    throw new AfmlError('bad-option', `${shared} is both searched and set by the resource`, {
      option: 'resource',
      remedy: 'Take it out of one of them',
    });
  }
  return runTournament(estimator, data, candidates, stages, parsed);
}

/** A parameter that both sets of nested parameters set. */
function sharedPath(searched: Candidate['params'], budget: Candidate['params'] = {}): string | undefined {
  for (const [key, value] of Object.entries(budget)) {
    const other = searched[key];
    if (other === undefined || (isComponent(other) && isPlainObject(value))) continue;
    if (!isPlainObject(other) || !isPlainObject(value)) return key;
    const inner = sharedPath(other, value);
    if (inner) return `${key}.${inner}`;
  }
  return undefined;
}
