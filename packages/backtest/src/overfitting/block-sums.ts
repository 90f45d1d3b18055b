import { mean } from '@afml/core/stats';

/**
 * Sums for every subset of a run of blocks, indexed by the subset's bit mask. Any subset of all the blocks is one entry
 * of the first half's table plus one of the second's, so a split costs the same however long the sample is.
 */
interface SubsetSums {
  readonly rows: Float64Array;
  /** `[mask * trials + trial]`, of returns less the trial's overall mean, which keeps the variance from cancelling. */
  readonly sums: Float64Array;
  readonly squares: Float64Array;
}

export type Metric = 'sharpe' | 'mean';

/** Gives a function that writes each trial's score on the blocks in `mask` into `scores`. */
export function subsetScorer(
  trials: readonly Float64Array[],
  blocks: number,
  metric: Metric,
): (mask: number, scores: Float64Array) => void {
  const half = blocks / 2;
  const count = trials.length;
  // Centring would turn the exact ties of a mean into rounding noise, and only the variance needs it.
  const centres = Float64Array.from(trials, (returns) => (metric === 'sharpe' ? mean(returns) : 0));
  const early = subsetSums(trials, centres, blocks, 0);
  const late = subsetSums(trials, centres, blocks, half);

  return (mask, scores) => {
    const earlyMask = mask & ((1 << half) - 1);
    const lateMask = mask >> half;
    const rows = early.rows[earlyMask] + late.rows[lateMask];
    const perRow = 1 / rows;
    const rootDegrees = Math.sqrt(rows - 1);
    const a = earlyMask * count;
    const b = lateMask * count;
    if (metric === 'mean') {
      for (let trial = 0; trial < count; trial++) scores[trial] = (early.sums[a + trial] + late.sums[b + trial]) / rows;
      return;
    }
    for (let trial = 0; trial < count; trial++) {
      const sum = early.sums[a + trial] + late.sums[b + trial];
      const squares = early.squares[a + trial] + late.squares[b + trial];
      const offset = sum * perRow;
      const deviations = squares - sum * offset;
      // A trial that stands still on these blocks scores 0, never NaN or infinity.
      scores[trial] =
        deviations > 1e-10 * squares ? ((centres[trial] + offset) * rootDegrees) / Math.sqrt(deviations) : 0;
    }
  };
}

function subsetSums(trials: readonly Float64Array[], centres: Float64Array, blocks: number, first: number): SubsetSums {
  const count = trials.length;
  const subsets = 1 << (blocks / 2);
  const rows = new Float64Array(subsets);
  const sums = new Float64Array(subsets * count);
  const squares = new Float64Array(subsets * count);
  for (let block = first, bit = 1; bit < subsets; block++, bit *= 2) {
    // Leftover rows are spread over the blocks rather than dropped.
    const from = Math.floor((block * trials[0].length) / blocks);
    const to = Math.floor(((block + 1) * trials[0].length) / blocks);
    for (let without = 0; without < bit; without++) rows[without + bit] = rows[without] + to - from;
    for (let trial = 0; trial < count; trial++) {
      const returns = trials[trial];
      let sum = 0;
      let square = 0;
      for (let row = from; row < to; row++) {
        const value = returns[row] - centres[trial];
        sum += value;
        square += value * value;
      }
      for (let without = 0; without < bit; without++) {
        sums[(without + bit) * count + trial] = sums[without * count + trial] + sum;
        squares[(without + bit) * count + trial] = squares[without * count + trial] + square;
      }
    }
  }
  return { rows, sums, squares };
}
