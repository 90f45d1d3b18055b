import { checkColumn, classIndices, weightShares, type PredictedClasses } from './outcomes.js';

/** `matrix[i][j]` is the total weight of the rows of `classes[i]` that were predicted as `classes[j]`. */
export function confusionMatrix(outcomes: PredictedClasses): number[][] {
  const rows = weightShares(outcomes).length;
  const { y, weight, classes, predictions } = outcomes;
  checkColumn('predictions', predictions, rows);
  const truth = classIndices('y', y, classes);
  const called = classIndices('predictions', predictions, classes);
  const matrix = Array.from(classes, () => Array.from(classes, () => 0));
  for (let row = 0; row < rows; row++) matrix[truth[row]][called[row]] += weight?.[row] ?? 1;
  return matrix;
}
