import { cholesky, dotEach, transpose } from '@afml/core/linalg';

/** Overwrites each right-hand side with its solution. */
export type EachSolver = (sides: Float64Array[]) => Float64Array[];

/** Forward substitution on all the sides together, which is several times quicker than on each in turn. */
function substitution(lower: Float64Array[]): EachSolver {
  const before = lower.map((row, i) => row.subarray(0, i));
  return (sides) => {
    for (let i = 0; i < lower.length; i++) {
      const known = dotEach(before[i], sides);
      for (let k = 0; k < sides.length; k++) sides[k][i] = (sides[k][i] - known[k]) / lower[i][i];
    }
    return sides;
  };
}

const reverseEach = (vectors: Float64Array[]): Float64Array[] => vectors.map((vector) => vector.reverse());

/** A solver of A·x = b for many b, from A's lower triangle. Undefined unless A is positive definite. */
export function eachSolver(matrix: Float64Array[]): EachSolver | undefined {
  const factor = cholesky(matrix);
  if (!factor) return undefined;
  const forward = substitution(factor);
  // An upper triangle read from its last row and column is a lower one.
  const backward = substitution(reverseEach(transpose(factor)).reverse());
  return (sides) => reverseEach(backward(reverseEach(forward(sides))));
}
