import { gram, type TensorProgram } from '@afml/core';
import { centreColumns, dot, type Vectors } from '@afml/core/linalg';

/**
 * Ledoit and Wolf's (2004) shrinkage towards a multiple of the identity, with the intensity that minimises the expected
 * squared error. Like scikit-learn's, it divides by n, not n − 1.
 */
export function* ledoitWolf(columns: Vectors): TensorProgram<Float64Array[]> {
  const { deviations } = centreColumns(columns);
  const rows = deviations[0].length;
  const matrix = yield* gram(deviations);

  const rowSquares = new Float64Array(rows);
  for (const column of deviations) for (let t = 0; t < rows; t++) rowSquares[t] += column[t] * column[t];
  const target = matrix.reduce((trace, row, i) => trace + row[i], 0) / matrix.length;
  const squaredNorm = matrix.reduce((total, row) => total + dot(row, row), 0);
  const distanceToTarget = squaredNorm - matrix.length * target * target;
  const samplingError = dot(rowSquares, rowSquares) - squaredNorm / rows;
  const intensity = distanceToTarget > 0 ? Math.max(0, Math.min(samplingError / distanceToTarget, 1)) : 0;

  const toPopulation = (rows - 1) / rows;
  matrix.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) row[j] *= (1 - intensity) * toPopulation;
    row[i] += intensity * target * toPopulation;
  });
  return matrix;
}
