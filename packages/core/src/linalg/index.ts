export { cholesky, solveCholesky } from './cholesky.js';
export {
  centreColumns,
  correlation,
  correlationAsync,
  covariance,
  covarianceAsync,
  covarianceProgram,
  covarianceToCorrelation,
  type Centred,
  type CovarianceOptions,
} from './covariance.js';
export { symmetricEigen, type Eigen } from './eigen.js';
export { leastSquares, type LeastSquaresFit, type LeastSquaresOptions } from './least-squares.js';
export { dot, dotEach, multiplyVector, submatrix, transpose, zeroMatrix, type Vectors } from './matrix.js';
export { pca, pcaAsync, pcaScores, type Pca, type PcaOptions } from './pca.js';
