import { z } from 'zod';
import { AfmlError } from '../errors/error.js';
import { parseOptions } from '../options/parse-options.js';
import { embargoSchema, type Embargo } from './embargo.js';
import { Purger, type TestBlock } from './purger.js';
import type { TimedSpans } from './spans.js';

const MAX_SPLITS = 20_000;
/** A gigabyte of row numbers. */
const MAX_INDICES = 2 ** 28;

const purgeSchema = z.strictObject({ embargo: embargoSchema });

export const purgedFoldsSchema = purgeSchema.extend({
  nSplits: z.int().min(2).default(5).describe('The number of consecutive test folds'),
});

/** The rows of one split, each set in time order. */
export interface Fold {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/** Refuses, before anything is allocated, more splits than could be held or fitted. */
export function checkSplitCount(splits: number, rows: number): void {
  if (splits <= MAX_SPLITS && splits * rows <= MAX_INDICES) return;
  const limit = Math.min(MAX_SPLITS, Math.floor(MAX_INDICES / rows));
  throw new AfmlError('limit', `${splits} splits are too many: the limit here is ${limit}.`, {
    remedy: 'Ask for fewer splits or groups.',
  });
}

/** Refuses a split that has nothing left to train on. */
export function checkTrainingRows(folds: readonly Fold[]): void {
  const emptied = folds.findIndex(({ train }) => train.length === 0);
  if (emptied < 0) return;
  throw new AfmlError('not-enough-data', `Purging and the embargo leave split ${emptied} with no training rows.`, {
    remedy: 'Use more data, a shorter label horizon, a shorter embargo or smaller test folds.',
  });
}

/**
 * The rows, in time order, that may train a model which is tested on `blocks` (§7.4); possibly none. Each block is
 * purged and embargoed on its own, so rows between two blocks survive.
 *
 * @example purge(data, [[3, 4, 5], [12, 13, 14]], { embargo: { bars: 1 } });
 * @example purge(data, [{ from: cut, to: Infinity }]); // the labels that had ended before the cut
 */
export function purge(
  data: TimedSpans,
  blocks: readonly TestBlock[],
  options: { readonly embargo?: Embargo | undefined } = {},
): Int32Array {
  const { embargo } = parseOptions(purgeSchema, options, 'purge');
  if (blocks.some((block) => typeof block !== 'object')) {
    throw new AfmlError('bad-input', 'purge takes a list of test blocks, not a list of rows.', {
      remedy: 'Wrap the rows of a single block: [[4, 5, 6]].',
    });
  }
  const purger = new Purger(data, embargo);
  return purger.train(blocks.map((block) => purger.exclusion(block)));
}

/** K consecutive test folds in `t0` order, each with its purged and embargoed training rows (§7.4.3). */
export function purgedFolds(
  data: TimedSpans,
  options: { readonly nSplits?: number | undefined; readonly embargo?: Embargo | undefined } = {},
): Fold[] {
  const { nSplits, embargo } = parseOptions(purgedFoldsSchema, options, 'purgedFolds');
  const purger = new Purger(data, embargo);
  const groups = purger.groups(nSplits);
  checkSplitCount(nSplits, purger.order.length);
  const folds = groups.map((test) => ({ train: purger.train([purger.exclusion(test)]), test }));
  checkTrainingRows(folds);
  return folds;
}
