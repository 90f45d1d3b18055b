import { EigenvalueDecomposition } from 'ml-matrix';
import { checkFinite, type Vectors } from './matrix.js';

export interface Eigen {
  /** Largest first. */
  readonly values: Float64Array;
  /** One unit vector per value, signed so that its largest entry is positive. */
  readonly vectors: Float64Array[];
}

/** Eigenvalues and eigenvectors of a symmetric matrix. */
export function symmetricEigen(matrix: Vectors): Eigen {
  checkFinite(matrix, matrix.length, 'Eigendecomposition');
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    matrix.map((row) => Array.from(row)),
    { assumeSymmetric: true },
  );
  const order = [...realEigenvalues.keys()].sort((a, b) => realEigenvalues[b] - realEigenvalues[a]);
  return {
    values: Float64Array.from(order, (k) => realEigenvalues[k]),
    vectors: order.map((k) => withLargestPositive(Float64Array.from(eigenvectorMatrix.getColumn(k)))),
  };
}

function withLargestPositive(vector: Float64Array): Float64Array {
  const largest = vector.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best), 0);
  return largest < 0 ? vector.map((value) => -value) : vector;
}
