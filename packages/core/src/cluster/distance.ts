import { copyMatrix, type Vectors } from '../linalg/matrix.js';
import { gram, runProgram, runProgramSync, type TensorOptions, type TensorProgram } from '../tensor/program.js';

/** The metric √((1 − ρ) / 2) of §16.4.1: 0 for copies, 1 for opposites. Rounding past ±1 is clipped. */
export function correlationDistance(correlation: Vectors): Float64Array[] {
  return correlationDistanceInPlace(copyMatrix(correlation));
}

/** {@link correlationDistance}, overwriting the correlations. */
export function correlationDistanceInPlace(matrix: Float64Array[]): Float64Array[] {
  for (const row of matrix) {
    for (let j = 0; j < row.length; j++) {
      const square = (1 - row[j]) / 2;
      row[j] = square < 0 ? 0 : square > 1 ? 1 : Math.sqrt(square);
    }
  }
  return matrix;
}

/** {@link distanceOfDistances} as a step of a larger program. */
export function* distanceOfDistancesProgram(distance: Vectors): TensorProgram<Float64Array[]> {
  // |a − b|² = a·a + b·b − 2a·b cancels badly far from the origin, so move the rows' mean there first.
  const centred = copyMatrix(distance);
  const mean = new Float64Array(centred.length);
  for (const row of centred) for (let j = 0; j < row.length; j++) mean[j] += row[j];
  for (let j = 0; j < mean.length; j++) mean[j] /= mean.length;
  for (const row of centred) for (let j = 0; j < row.length; j++) row[j] -= mean[j];

  const result = yield* gram(centred);
  const squares = Float64Array.from(result, (row, i) => row[i]);
  result.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) {
      const square = squares[i] + squares[j] - 2 * row[j];
      row[j] = square < 0 ? 0 : Math.sqrt(square);
    }
  });
  return result;
}

/** Euclidean distances between the rows of a distance matrix: two items are close if they relate alike to all others. */
export function distanceOfDistances(distance: Vectors): Float64Array[] {
  return runProgramSync(distanceOfDistancesProgram(distance));
}

/** {@link distanceOfDistances} on a backend; by default in float64 on every core. */
export async function distanceOfDistancesAsync(distance: Vectors, options?: TensorOptions): Promise<Float64Array[]> {
  return runProgram(distanceOfDistancesProgram(distance), options);
}
