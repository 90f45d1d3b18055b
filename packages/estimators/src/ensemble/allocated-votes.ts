import { AfmlError, type Allocator, type Dataset } from '@afml/core';
import { dot } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';
import type { CrossFit } from './out-of-sample.js';

/** The weighted mean products of the members' errors. They are not centred, so that a bias counts as risk too. */
function errorMoments(data: Dataset, fits: CrossFit[]): number[][] {
  const weight = data.sampleWeights();
  const errors = fits.map(({ fitted: { classes }, outputs }) =>
    outputs.map((output, k) =>
      output.map(
        (value, row) =>
          Math.sqrt(weight[row]) * (value - (classes.length > 0 ? Number(data.y[row] === classes[k]) : data.y[row])),
      ),
    ),
  );
  return errors.map((a) => errors.map((b) => sum(a.map((column, k) => dot(column, b[k]))) / data.rows));
}

/** Each member's share of the vote, from an allocator that takes their out-of-sample errors as their risk. */
export function allocateVotes(data: Dataset, fits: CrossFit[], names: string[], allocator: Allocator): Float64Array {
  const covariance = errorMoments(data, fits);
  // A member that never errs has no risk to allocate by.
  const flawless = Float64Array.from(covariance, (row, member) => Number(row[member] === 0));
  if (flawless.includes(1)) return flawless.map((share) => share / sum(flawless));

  const { weightVector } = allocator.fit({ covariance, names, mean: names.map(() => 1) });
  const short = weightVector.findIndex((weight) => weight < -1e-12);
  if (short < 0) return weightVector.map((weight) => Math.max(0, weight));
  throw new AfmlError('bad-option', `${allocator.id} gave the member "${names[short]}" a negative weight`, {
    option: 'weights',
    remedy: 'Use a long-only allocator',
  });
}
