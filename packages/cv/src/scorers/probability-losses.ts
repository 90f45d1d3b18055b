import { classIndices, probabilityColumns, weightShares, type PredictedProbabilities } from './outcomes.js';

/**
 * The weighted mean of −ln(probability given to the true class) (§9.4). It punishes confident mistakes, which are the
 * ones that carry large bets. Probabilities are clipped to [ε, 1 − ε] with ε = 2⁻⁵², as in scikit-learn, so one row
 * costs at most 36.04.
 */
export function logLoss(outcomes: PredictedProbabilities): number {
  const shares = weightShares(outcomes);
  const truth = classIndices('y', outcomes.y, outcomes.classes);
  const columns = probabilityColumns(outcomes);
  let loss = 0;
  for (let row = 0; row < truth.length; row++) {
    loss -= shares[row] * Math.log(Math.min(1 - Number.EPSILON, Math.max(Number.EPSILON, columns[truth[row]][row])));
  }
  return loss;
}

/**
 * The weighted mean squared error of the probabilities, summed over the classes. With two classes it is halved, which
 * gives the usual (p − outcome)², as in scikit-learn.
 */
export function brierScore(outcomes: PredictedProbabilities): number {
  const shares = weightShares(outcomes);
  const truth = classIndices('y', outcomes.y, outcomes.classes);
  const columns = probabilityColumns(outcomes);
  let loss = 0;
  columns.forEach((column, index) => {
    for (let row = 0; row < truth.length; row++)
      loss += shares[row] * (column[row] - Number(truth[row] === index)) ** 2;
  });
  return columns.length === 2 ? loss / 2 : loss;
}
