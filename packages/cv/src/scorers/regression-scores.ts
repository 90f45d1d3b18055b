import { checkColumn, weightShares, type Predicted } from './outcomes.js';

/** The weighted mean of the squared errors. */
export function meanSquaredError(outcomes: Predicted): number {
  const shares = weightShares(outcomes);
  const { y, predictions } = outcomes;
  checkColumn('predictions', predictions, y.length);
  return shares.reduce((total, share, row) => total + share * (y[row] - predictions[row]) ** 2, 0);
}

/**
 * One minus the weighted squared error over the weighted variance of `y`. For a constant `y` it is 1 when the
 * predictions are exact and 0 otherwise, as in scikit-learn.
 */
export function r2Score(outcomes: Predicted): number {
  const error = meanSquaredError(outcomes);
  const { y } = outcomes;
  const shares = weightShares(outcomes);
  // Measuring from one of the values makes the variance of a constant exactly zero.
  const origin = y[shares.findIndex((share) => share > 0)];
  const offset = shares.reduce((total, share, row) => total + share * (y[row] - origin), 0);
  const variance = shares.reduce((total, share, row) => total + share * (y[row] - origin - offset) ** 2, 0);
  return variance === 0 ? Number(error === 0) : 1 - error / variance;
}
