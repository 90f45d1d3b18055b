import { AfmlError, deriveSeed, seedSchema } from '@afml/core';
import { z } from 'zod';
import type { Parameters } from '../library/booster.js';

const DEFAULT_BINS = 256;
// The library parses these as float32, and throws on one that is out of its range.
const share = z.number().min(1e-6).max(1);
const penalty = z.number().min(0).max(1e30);

export const schema = z
  .strictObject({
    nEstimators: z.int().min(1).max(100_000).default(100).describe('The number of boosting rounds'),
    learningRate: share.default(0.1).describe('The share of each Newton step that is taken'),
    maxDepth: z.int().min(1).max(30).default(6).describe('The most splits from a root to a leaf'),
    minChildWeight: penalty.default(1).describe('The least sum of second derivatives in a leaf'),
    gamma: penalty.default(0).describe('The least loss that a split must save'),
    regLambda: penalty.default(1).describe('The penalty on squared leaf values'),
    regAlpha: penalty.default(0).describe('The penalty on absolute leaf values'),
    subsample: share.default(1).describe('The share of the rows that each tree sees'),
    colsampleBytree: share.default(1).describe('The share of the features that each tree sees'),
    treeMethod: z.enum(['hist', 'exact']).default('hist').describe('Split at the edges of bins, or anywhere'),
    maxBin: z.int().min(2).max(4096).default(DEFAULT_BINS).describe("With 'hist', the most bins of a feature"),
    seed: seedSchema,
  })
  .refine(({ treeMethod, maxBin }) => treeMethod === 'hist' || maxBin === DEFAULT_BINS, {
    path: ['maxBin'],
    error: "Only treeMethod 'hist' has bins",
  });

export type Options = z.output<typeof schema>;

const SMALLEST_FLOAT32 = 2 ** -126;
const flushed = (value: number): number => (value < SMALLEST_FLOAT32 ? 0 : value);

/** The options under the library's names. */
export function parametersOf(options: Options, features: number): Parameters {
  return {
    booster: 'gbtree',
    silent: 1,
    eta: options.learningRate,
    max_depth: options.maxDepth,
    min_child_weight: flushed(options.minChildWeight),
    gamma: flushed(options.gamma),
    // With no penalty at all, a leaf that subsampling leaves empty is 0 / 0.
    lambda: Math.max(options.regLambda, 1e-9),
    alpha: flushed(options.regAlpha),
    subsample: options.subsample,
    // The library rounds the count down, and throws when that leaves no feature.
    colsample_bytree: Math.min(1, Math.max(options.colsampleBytree, 1.5 / features)),
    tree_method: options.treeMethod,
    max_bin: options.maxBin,
    seed: deriveSeed(options.seed, 'xgboost') % 2 ** 31,
  };
}

/** Past this, ranks are no longer whole numbers in float32. */
const MOST_ROWS = 2 ** 23;
/** What fits in the library's 2 GB. */
const MOST_VALUES = 3e7;

export function checkSize(rows: number, features: number): void {
  if (rows <= MOST_ROWS && rows * features <= MOST_VALUES) return;
  throw new AfmlError('limit', `XGBoost cannot hold ${rows} rows of ${features} features`, {
    plugin: '@afml/plugin-xgboost',
    remedy: `Use at most ${MOST_ROWS} rows and ${MOST_VALUES} values, or the built-in gradient boosting`,
  });
}
