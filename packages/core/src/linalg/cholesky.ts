import { zeroMatrix, type Vectors } from './matrix.js';

/** A pivot below this share of its diagonal element is rounding error: the row repeats earlier ones. */
const SINGULAR = 1e-13;

/** Takes the columns before `j` out of four neighbouring entries of a row. Side by side, the four sums do not wait. */
function reduceFour(row: Float64Array, factor: readonly Float64Array[], j: number): void {
  const a = factor[j];
  const b = factor[j + 1];
  const c = factor[j + 2];
  const d = factor[j + 3];
  let restA = row[j];
  let restB = row[j + 1];
  let restC = row[j + 2];
  let restD = row[j + 3];
  for (let k = 0; k < j; k++) {
    const value = row[k];
    restA -= value * a[k];
    restB -= value * b[k];
    restC -= value * c[k];
    restD -= value * d[k];
  }
  row[j] = restA;
  row[j + 1] = restB;
  row[j + 2] = restC;
  row[j + 3] = restD;
}

/** The lower-triangular L with L·Lᵀ = A, or undefined if A is not positive definite. Reads only the lower triangle. */
export function cholesky(matrix: Vectors): Float64Array[] | undefined {
  const factor = zeroMatrix(matrix.length, matrix.length);
  for (let i = 0; i < factor.length; i++) {
    const row = factor[i];
    for (let j = 0; j <= i; j++) row[j] = matrix[i][j];
    for (let j = 0, done = 0; j <= i; j++) {
      if (j % 4 === 0 && j + 4 <= i) reduceFour(row, factor, (done = j));
      else if (j % 4 === 0) done = 0;
      const other = factor[j];
      let rest = row[j];
      for (let k = done; k < j; k++) rest -= row[k] * other[k];
      if (j < i) row[j] = rest / other[j];
      else if (rest > SINGULAR * matrix[i][i]) row[j] = Math.sqrt(rest);
      else return undefined;
    }
  }
  return factor;
}

/** Solves L·Lᵀ·x = b for a factor from {@link cholesky}. */
export function solveCholesky(factor: readonly Float64Array[], b: ArrayLike<number>): Float64Array {
  const x = new Float64Array(b);
  for (let i = 0; i < x.length; i++) {
    const row = factor[i];
    let rest = x[i];
    for (let k = 0; k < i; k++) rest -= row[k] * x[k];
    x[i] = rest / row[i];
  }
  for (let i = x.length - 1; i >= 0; i--) {
    const row = factor[i];
    const solved = (x[i] /= row[i]);
    for (let k = 0; k < i; k++) x[k] -= row[k] * solved;
  }
  return x;
}
