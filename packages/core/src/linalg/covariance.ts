import { AfmlError } from '../errors/error.js';
import { gram, runProgram, runProgramSync, type TensorOptions, type TensorProgram } from '../tensor/program.js';
import { checkFinite, checkLengths, copyMatrix, type Vectors } from './matrix.js';

export interface CovarianceOptions {
  /** Non-negative reliability weights, one per row. Rescaling them changes nothing. */
  readonly weight?: ArrayLike<number>;
}

export interface Centred {
  readonly mean: Float64Array;
  /** Deviations from the mean, scaled so that their dot products are the unbiased covariances. */
  readonly deviations: Float64Array[];
}

/** Centres columns in float64, before any backend sees them, so that a large mean costs no digits. */
export function centreColumns(columns: Vectors, { weight }: CovarianceOptions = {}): Centred {
  const rows = columns[0]?.length ?? 0;
  checkLengths(columns, rows, 'Covariance');
  const share = rowShares(weight, rows);
  const correction = 1 - share.reduce((sum, value) => sum + value * value, 0);
  const scale = share.map((value) => Math.sqrt(value / correction));
  const anchor = share.findIndex((value) => value > 0);

  const mean = new Float64Array(columns.length);
  // Small arrays reuse freed memory, where one large buffer is paged in afresh on every call.
  const deviations = columns.map((column) => new Float64Array(column));
  deviations.forEach((column, j) => {
    // Summing differences from one of the values leaves a constant column exactly zero.
    const origin = column[anchor];
    let offset = 0;
    for (let i = 0; i < rows; i++) offset += share[i] * (column[i] - origin);
    if (!Number.isFinite(offset)) checkFinite(columns, rows, 'Covariance');
    for (let i = 0; i < rows; i++) column[i] = (column[i] - origin - offset) * scale[i];
    mean[j] = origin + offset;
  });
  return { mean, deviations };
}

function rowShares(weight: ArrayLike<number> | undefined, rows: number): Float64Array {
  if (weight) checkFinite([weight], rows, 'Covariance weights');
  const weights = weight ? new Float64Array(weight) : new Float64Array(rows).fill(1);
  if (weights.some((value) => value < 0)) {
    throw new AfmlError('bad-input', 'A covariance weight is negative.', { remedy: 'Use weights of 0 or more.' });
  }
  if (weights.filter((value) => value > 0).length < 2) {
    throw new AfmlError('not-enough-data', 'A covariance needs at least 2 rows of positive weight.', {
      remedy: 'Pass more rows.',
    });
  }
  const total = weights.reduce((sum, value) => sum + value, 0);
  return weights.map((value) => value / total);
}

/** {@link covariance} as a step of a larger program. */
export function covarianceProgram(columns: Vectors, options?: CovarianceOptions): TensorProgram<Float64Array[]> {
  return gram(centreColumns(columns, options).deviations);
}

/** The unbiased (n − 1) covariance of columns. With weights it is NumPy's `cov(aweights=…)`. */
export function covariance(columns: Vectors, options?: CovarianceOptions): Float64Array[] {
  return runProgramSync(covarianceProgram(columns, options));
}

/** {@link covariance} on a backend; by default in float64 on every core. */
export async function covarianceAsync(
  columns: Vectors,
  options: CovarianceOptions & TensorOptions = {},
): Promise<Float64Array[]> {
  return runProgram(covarianceProgram(columns, options), options);
}

/** Correlations, clipped to [−1, 1]. A column of zero variance is uncorrelated with the others. */
export function covarianceToCorrelation(matrix: Vectors): Float64Array[] {
  checkLengths(matrix, matrix.length, 'Covariance');
  const inverse = Float64Array.from(matrix, (row, i) => (row[i] > 0 ? 1 / Math.sqrt(row[i]) : 0));
  const result = copyMatrix(matrix);
  for (let i = 0; i < result.length; i++) {
    const row = result[i];
    const own = inverse[i];
    for (let j = 0; j < row.length; j++) {
      const value = row[j] * (own * inverse[j]);
      row[j] = Math.abs(value) > 1 ? Math.sign(value) : value;
    }
    row[i] = 1;
  }
  return result;
}

/** Pearson correlations of columns. A constant column is uncorrelated with the others. */
export function correlation(columns: Vectors, options?: CovarianceOptions): Float64Array[] {
  return covarianceToCorrelation(covariance(columns, options));
}

/** {@link correlation} on a backend; by default in float64 on every core. */
export async function correlationAsync(
  columns: Vectors,
  options?: CovarianceOptions & TensorOptions,
): Promise<Float64Array[]> {
  return covarianceToCorrelation(await covarianceAsync(columns, options));
}
