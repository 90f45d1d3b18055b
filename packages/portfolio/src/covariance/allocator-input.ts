import { AfmlError, type Assets, type Frame, type TensorProgram } from '@afml/core';
import { cholesky, covarianceToCorrelation } from '@afml/core/linalg';
import { type CovarianceMethod, estimating } from './estimate.js';

interface Options {
  readonly covariance: CovarianceMethod;
}

/** Lets through the negative eigenvalues that rounding leaves in a singular matrix. */
const RIDGE = 1e-9;

/** The `covariance` hook of the built-in allocators. */
export function estimateByOption(returns: Frame, options: Options): TensorProgram<Float64Array[]> {
  return estimating(returns, options.covariance);
}

/** The assets' covariance. An estimator cannot apply to a matrix that was given, so asking for one is refused. */
export function covarianceOf(assets: Assets, options: Options): readonly Float64Array[] {
  if (assets.returns || options.covariance === 'sample') return assets.covariance;
  throw new AfmlError('bad-option', 'This estimator needs returns, and a covariance was given', {
    option: 'covariance',
    remedy: 'Fit on the returns, or leave the option out',
  });
}

/** {@link covarianceOf} for optimisers, which would exploit a portfolio of negative variance. */
export function semidefiniteCovarianceOf(assets: Assets, options: Options): readonly Float64Array[] {
  const covariance = covarianceOf(assets, options);
  if (assets.returns) return covariance;
  const correlation = covarianceToCorrelation(covariance);
  correlation.forEach((row, i) => (row[i] += RIDGE));
  if (cholesky(correlation)) return covariance;
  throw notSemidefinite();
}

export function notSemidefinite(): AfmlError {
  return new AfmlError(
    'bad-input',
    'The covariance is not positive semidefinite: some portfolio has a negative variance',
    {
      remedy: 'Pass the returns instead, or repair the matrix with denoiseCovariance',
    },
  );
}
