import { gram, runProgram, runProgramSync, type TensorOptions, type TensorProgram } from '../tensor/program.js';
import { centreColumns, covarianceToCorrelation, type CovarianceOptions } from './covariance.js';
import { symmetricEigen } from './eigen.js';
import { checkLengths, zeroMatrix, type Vectors } from './matrix.js';

export interface PcaOptions extends CovarianceOptions {
  /** Divides each column by its deviation first, as §8.4.2 does. Default false. */
  readonly standardize?: boolean;
}

/** Plain data, so that it can be part of a model's state. */
export interface Pca {
  readonly mean: Float64Array;
  /** What each centred column is divided by: 1 unless standardised, and 1 for a constant column. */
  readonly scale: Float64Array;
  /** Unit loading vectors, by falling variance. */
  readonly components: Float64Array[];
  readonly explainedVariance: Float64Array;
  readonly explainedVarianceRatio: Float64Array;
}

function* pcaProgram(columns: Vectors, options: PcaOptions): TensorProgram<Pca> {
  const { mean, deviations } = centreColumns(columns, options);
  const covariance = yield* gram(deviations);
  const scale = mean.map((_, j) => (options.standardize ? Math.sqrt(covariance[j][j]) || 1 : 1));
  const matrix = options.standardize ? covarianceToCorrelation(covariance) : covariance;
  // A constant column explains nothing, standardised or not.
  matrix.forEach((row, j) => (row[j] = covariance[j][j] > 0 ? row[j] : 0));

  const { values, vectors } = symmetricEigen(matrix);
  const explainedVariance = values.map((value) => Math.max(value, 0));
  const total = explainedVariance.reduce((sum, value) => sum + value, 0) || 1;
  const explainedVarianceRatio = explainedVariance.map((value) => value / total);
  return { mean, scale, components: vectors, explainedVariance, explainedVarianceRatio };
}

/** Principal components of columns: the eigenvectors of their covariance, or of their correlation if standardised. */
export function pca(columns: Vectors, options: PcaOptions = {}): Pca {
  return runProgramSync(pcaProgram(columns, options));
}

/** {@link pca} with the covariance taken on a backend. The eigendecomposition is always float64. */
export async function pcaAsync(columns: Vectors, options: PcaOptions & TensorOptions = {}): Promise<Pca> {
  return runProgram(pcaProgram(columns, options), options);
}

/** The scores of rows on the first `count` components, one column each. A row with a NaN scores NaN. */
export function pcaScores(fit: Pca, columns: Vectors, count: number = fit.components.length): Float64Array[] {
  const rows = columns[0]?.length ?? 0;
  checkLengths(columns, rows, 'PCA scores');
  checkLengths(fit.components, columns.length, 'PCA loadings for these columns');
  const scores = zeroMatrix(Math.min(count, fit.components.length), rows);
  scores.forEach((score, k) => {
    columns.forEach((column, j) => {
      const loading = fit.components[k][j] / fit.scale[j];
      const mean = fit.mean[j];
      for (let i = 0; i < rows; i++) score[i] += loading * (column[i] - mean);
    });
  });
  return scores;
}
