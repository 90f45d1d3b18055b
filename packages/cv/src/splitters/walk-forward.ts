import { AfmlError, defineSplitter, requireDataset, type Dataset, type Split } from '@afml/core';
import {
  checkSplitCount,
  checkTrainingRows,
  embargoLengthSchema,
  Purger,
  RowRole,
  type TimedSpans,
} from '@afml/core/spans';
import { z } from 'zod';

const schema = z.strictObject({
  nSplits: z.int().min(1).default(5).describe('The number of consecutive test folds'),
  testSize: z.int().min(1).optional().describe('Rows in each test fold: by default, one part in nSplits + 1'),
  maxTrainSize: z
    .int()
    .min(1)
    .optional()
    .describe('Train on at most this many of the latest rows, not on all the past'),
  embargo: embargoLengthSchema
    .default(0)
    .describe("A further gap before each test fold: a fraction of the time range, a duration ('2d') or { bars }"),
});
type Options = z.output<typeof schema>;

/** The labels with time running backwards, so that an embargo after a block becomes a gap before it. */
function mirrored({ t0, t1, start, end, instrument }: Dataset): TimedSpans {
  const lastBar = end.reduce((last, bar) => Math.max(last, bar), 0);
  return {
    t0: t1.map((time) => -time),
    t1: t0.map((time) => -time),
    start: end.map((bar) => lastBar - bar),
    end: start.map((bar) => lastBar - bar),
    instrument,
  };
}

function walk(data: Dataset, options: Options): (Split & { roles: Uint8Array })[] {
  const { nSplits, testSize = Math.floor(data.rows / (nSplits + 1)), maxTrainSize = data.rows } = options;
  const opening = data.rows - nSplits * testSize;
  if (testSize < 1 || opening < 1) {
    throw new AfmlError('not-enough-data', `${data.rows} rows are too few for ${nSplits} test folds and a past`, {
      remedy: 'Ask for fewer or smaller folds, or label more events',
    });
  }
  checkSplitCount(nSplits, data.rows);
  const { order } = new Purger(data, 0);
  const backwards = new Purger(mirrored(data), options.embargo);

  return Array.from({ length: nSplits }, (_, split) => {
    const from = opening + split * testSize;
    const test = order.slice(from, from + testSize);
    const roles = backwards.roles([backwards.exclusion(test)]);
    const past = order.subarray(0, from).filter((row) => roles[row] === RowRole.train);
    const expired = Math.max(0, past.length - maxTrainSize);
    for (const row of past.subarray(0, expired)) roles[row] = RowRole.unused;
    for (const row of order.subarray(from + testSize)) roles[row] = RowRole.unused;
    return { train: past.slice(expired), test, roles };
  });
}

/**
 * Walk-forward validation (§12.2): each test fold is predicted from the labels that had ended before it began. Folds
 * are cut as in scikit-learn's `TimeSeriesSplit`. No training row follows a test fold, so no embargo is needed; one
 * that is given widens the gap before the fold.
 */
export class WalkForward extends defineSplitter({
  id: 'walk-forward',
  version: 1,
  description: 'Consecutive test folds, each trained on the labels that had ended before it',
  module: import.meta.url,
  schema,
  split(data, options) {
    const splits = walk(data, options).map(({ train, test }) => ({ train, test }));
    checkTrainingRows(splits);
    return splits;
  },
}) {
  /** For each split, the `RowRole` of every row. */
  roles(data: Dataset): Uint8Array[] {
    return walk(requireDataset(data, this.id), this.options).map(({ roles }) => roles);
  }
}
