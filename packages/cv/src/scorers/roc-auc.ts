import { AfmlError, type Numbers } from '@afml/core';
import { mean } from '@afml/core/stats';
import { classIndices, probabilityColumns, weightShares, type PredictedProbabilities } from './outcomes.js';

/** NaN when the class, or all the others, have no weight. */
function oneAgainstRest(scores: Numbers, isPositive: (row: number) => boolean, shares: Float64Array): number {
  const order = Array.from(scores, (_, row) => row).sort((a, b) => scores[a] - scores[b]);
  let area = 0;
  let positives = 0;
  let negativesBelow = 0;
  for (let place = 0; place < order.length;) {
    const score = scores[order[place]];
    let tiedPositives = 0;
    let tiedNegatives = 0;
    for (; place < order.length && scores[order[place]] === score; place++) {
      if (isPositive(order[place])) tiedPositives += shares[order[place]];
      else tiedNegatives += shares[order[place]];
    }
    area += tiedPositives * (negativesBelow + tiedNegatives / 2);
    positives += tiedPositives;
    negativesBelow += tiedNegatives;
  }
  return area / (positives * negativesBelow);
}

/**
 * The weighted chance that a row of a class gets a higher probability of it than a row of another class, ties counting
 * half. With more than two classes it is the mean of one against the rest, over the classes that the rows hold. Rows
 * of a single class have no such pair, and are an error.
 */
export function rocAuc(outcomes: PredictedProbabilities): number {
  const shares = weightShares(outcomes);
  const truth = classIndices('y', outcomes.y, outcomes.classes);
  const columns = probabilityColumns(outcomes);
  const areas = columns
    .map((column, index) =>
      columns.length === 2 && index === 0 ? NaN : oneAgainstRest(column, (row) => truth[row] === index, shares),
    )
    .filter(Number.isFinite);
  if (areas.length > 0) return mean(areas);
  throw new AfmlError('not-enough-data', 'ROC AUC needs two classes, but the rows to score hold one.', {
    remedy: 'Use fewer, larger folds, or score with NegLogLoss.',
  });
}
