import { AfmlError } from '../errors/error.js';
import { checkFinite, dot, zeroMatrix, type Vectors } from './matrix.js';

export interface LeastSquaresOptions {
  /** Non-negative precision weights. Rescaling them changes no coefficient or standard error. */
  readonly weight?: ArrayLike<number>;
  /** Adds a constant, whose results come last. Default false. */
  readonly intercept?: boolean;
}

export interface LeastSquaresFit {
  readonly coefficients: Float64Array;
  readonly standardErrors: Float64Array;
  readonly tValues: Float64Array;
  /** Weighted, with the weights as given. */
  readonly residualSumOfSquares: number;
  /** Rows of positive weight, less `rank`. With none left, standard errors are NaN. */
  readonly degreesOfFreedom: number;
  /** Regressors that are not combinations of earlier ones. The others get coefficient 0 and a NaN standard error. */
  readonly rank: number;
}

/** A column that keeps less than this share of its length after projection is a combination of earlier ones. */
const COLLINEAR = 1e-12;

/**
 * Weighted least squares of `y` on `columns`, with classical standard errors. It orthogonalises the columns (modified
 * Gram–Schmidt, `y` included) rather than forming the normal equations, so regressors far from zero keep their digits.
 */
export function leastSquares(
  columns: Vectors,
  y: ArrayLike<number>,
  options: LeastSquaresOptions = {},
): LeastSquaresFit {
  const rows = y.length;
  const root = rootWeights(options.weight, rows);
  checkFinite([...columns, y], rows, 'Least squares');
  const weighted = (values: ArrayLike<number>): Float64Array => {
    const result = new Float64Array(values);
    for (let i = 0; i < rows; i++) result[i] *= root[i];
    return result;
  };

  // The constant goes in first, so that a constant regressor is the one found redundant.
  const regressors = columns.map((column, position) => ({ position, vector: weighted(column) }));
  if (options.intercept) regressors.unshift({ position: columns.length, vector: root.slice() });

  const basis: Float64Array[] = [];
  const triangle: Float64Array[] = [];
  const positions: number[] = [];
  for (const { position, vector } of regressors) {
    const before = Math.sqrt(dot(vector, vector));
    const loadings = projectOut(basis, vector);
    const after = Math.sqrt(dot(vector, vector));
    if (after <= COLLINEAR * before) continue;
    for (let i = 0; i < rows; i++) vector[i] /= after;
    basis.push(vector);
    triangle.push(Float64Array.of(...loadings, after));
    positions.push(position);
  }

  const residuals = weighted(y);
  const projections = projectOut(basis, residuals);
  const residualSumOfSquares = dot(residuals, residuals);
  const degreesOfFreedom = root.reduce((count, value) => count + Number(value > 0), 0) - basis.length;
  const variance = degreesOfFreedom > 0 ? residualSumOfSquares / degreesOfFreedom : NaN;

  const coefficients = new Float64Array(regressors.length);
  const standardErrors = new Float64Array(regressors.length).fill(NaN);
  invertUpper(triangle).forEach((row, k) => {
    coefficients[positions[k]] = dot(row, projections);
    standardErrors[positions[k]] = Math.sqrt(variance * dot(row, row));
  });
  const tValues = coefficients.map((coefficient, k) => coefficient / standardErrors[k]);
  return { coefficients, standardErrors, tValues, residualSumOfSquares, degreesOfFreedom, rank: basis.length };
}

function rootWeights(weight: ArrayLike<number> | undefined, rows: number): Float64Array {
  if (!weight) return new Float64Array(rows).fill(1);
  checkFinite([weight], rows, 'Least-squares weights');
  const root = new Float64Array(weight).map(Math.sqrt);
  const negative = root.findIndex(Number.isNaN);
  if (negative < 0) return root;
  throw new AfmlError('bad-input', `The weight of row ${negative} is negative.`, {
    remedy: 'Use weights of 0 or more.',
  });
}

/** Removes from `vector`, in place, its part along each unit vector of `basis`, and returns those parts. */
function projectOut(basis: readonly Float64Array[], vector: Float64Array): Float64Array {
  const loadings = new Float64Array(basis.length);
  let loading = basis.length > 0 ? dot(basis[0], vector) : 0;
  for (let k = 0; k < basis.length; k++) {
    loadings[k] = loading;
    loading = subtractThenDot(vector, loading, basis[k], basis[k + 1] ?? basis[k]);
  }
  return loadings;
}

/** Subtracts a multiple of `unit` from `vector` and, in the same pass, finds its dot product with `next`. */
function subtractThenDot(vector: Float64Array, multiple: number, unit: Float64Array, next: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < vector.length; i++) sum += next[i] * (vector[i] -= multiple * unit[i]);
  return sum;
}

/** Rows of the inverse of an upper-triangular matrix given by columns. */
function invertUpper(columns: readonly Float64Array[]): Float64Array[] {
  const inverse = zeroMatrix(columns.length, columns.length);
  inverse.forEach((row, i) => {
    for (let j = i; j < row.length; j++) row[j] = (Number(i === j) - dot(columns[j], row)) / columns[j][j];
  });
  return inverse;
}
