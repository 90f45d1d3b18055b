import {
  AfmlError,
  checkPositions,
  isAfmlError,
  lowerBound,
  requireDataset,
  takeRows,
  type Dataset,
  type Split,
  type Splitter,
} from '@afml/core';
import { checkTrainingRows, timeOrder } from '@afml/core/spans';

/** A training row whose span touches that of a test row. */
function leakingRow({ t0, t1 }: Dataset, { train, test }: Split): number | undefined {
  const latestFirst = takeRows(test, timeOrder(takeRows(t1, test))).reverse();
  const ends = takeRows(t1, latestFirst).reverse();
  let earliest = Infinity;
  // For each place among the ascending ends, the earliest start of a test label that ends there or later.
  const starts = takeRows(t0, latestFirst)
    .map((time) => (earliest = Math.min(earliest, time)))
    .reverse();
  return train.find((row) => starts[lowerBound(ends, t0[row])] <= t1[row]);
}

/** The splitter's splits, once it is certain that none of them leaks: a splitter may come from anywhere. */
export function checkedSplits(cv: Splitter, data: Dataset): Split[] {
  const splits = cv.split(requireDataset(data, 'Cross-validation')).map(({ train, test }) => {
    for (const rows of [train, test]) checkPositions(rows, data.rows);
    return { train: new Int32Array(train), test: new Int32Array(test) };
  });
  if (splits.length === 0 || splits.some(({ test }) => test.length === 0)) {
    throw new AfmlError('not-enough-data', `${cv.id} gave a split with no test rows, or no split at all`, {
      option: 'cv',
      remedy: 'Use fewer splits or more data',
    });
  }
  checkTrainingRows(splits);
  splits.forEach((split, index) => {
    const row = leakingRow(data, split);
    if (row === undefined) return;
    throw new AfmlError('bad-option', `Split ${index} of ${cv.id} trains on row ${row}, which overlaps a test label`, {
      option: 'cv',
      remedy: 'Build the training rows with purge(data, testBlocks), or use PurgedKFold',
    });
  });
  return splits;
}

/** Says which split an error came from: its row numbers count within that split. */
export function inSplit<Result>(split: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!isAfmlError(error)) throw error;
    throw new AfmlError(error.code, `In split ${split}: ${error.problem}`, { ...error.details, cause: error });
  }
}
