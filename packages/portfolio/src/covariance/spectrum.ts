import { AfmlError, checkedCovariance, gram, parseOptions, runProgramSync, type TensorProgram } from '@afml/core';
import { covarianceToCorrelation, type Eigen, symmetricEigen, transpose, type Vectors } from '@afml/core/linalg';
import { mean } from '@afml/core/stats';
import { z } from 'zod';

/** The eigendecomposition is cubic, and takes minutes past this. */
const MOST_ASSETS = 2000;

function correlationSpectrum(covariance: Vectors): Eigen {
  if (covariance.length > MOST_ASSETS) {
    throw new AfmlError(
      'limit',
      `Denoising and detoning take at most ${MOST_ASSETS} assets, not ${covariance.length}`,
      {
        remedy: "Use covariance: 'ledoit-wolf'",
      },
    );
  }
  return symmetricEigen(covarianceToCorrelation(covariance));
}

/** The covariance whose correlation has this spectrum, rescaled to the variances of `original`. */
function* rebuild({ values, vectors }: Eigen, original: Vectors): TensorProgram<Float64Array[]> {
  const roots = values.map((value) => Math.sqrt(Math.max(value, 0)));
  const product = yield* gram(transpose(vectors.map((vector, k) => vector.map((value) => value * roots[k]))));
  // An asset that the removed components explain entirely is left with rounding error, which is no correlation.
  const scale = Float64Array.from(product, (row, i) => (row[i] > 1e-12 ? Math.sqrt(original[i][i] / row[i]) : 0));
  product.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) row[j] *= scale[i] * scale[j];
    row[i] = original[i][i];
  });
  return product;
}

/** How many eigenvalues, largest first, lie above the Marchenko–Pastur edge of the rest. */
function signalCount(values: Float64Array, observations: number): number {
  const edge = (1 + Math.sqrt(values.length / observations)) ** 2;
  // The noise variance is what the signal leaves; each newly found factor lowers it, until the count settles.
  // Rank-deficient data end in zeros, which are not signal however low the edge falls.
  let count = 0;
  while (count < values.length - 1 && values[count] > Math.max(edge * mean(values.subarray(count)), 1e-10)) count++;
  return count;
}

export function* denoising(covariance: Vectors, observations: number): TensorProgram<Float64Array[]> {
  const { values, vectors } = correlationSpectrum(covariance);
  const signal = signalCount(values, observations);
  values.fill(mean(values.subarray(signal)), signal);
  return yield* rebuild({ values, vectors }, covariance);
}

export function* detoning(covariance: Vectors, components: number): TensorProgram<Float64Array[]> {
  if (components >= covariance.length) {
    throw new AfmlError('not-enough-data', `Cannot remove ${components} components from ${covariance.length} assets`, {
      remedy: 'Remove fewer components than there are assets',
    });
  }
  const { values, vectors } = correlationSpectrum(covariance);
  return yield* rebuild({ values: values.fill(0, 0, components), vectors }, covariance);
}

const denoiseSchema = z.strictObject({ observations: z.number().min(2) });
const detoneSchema = z.strictObject({ components: z.int().min(1).default(1) });

/**
 * Replaces the correlation's eigenvalues that noise alone would give, by the Marchenko–Pastur law, with their mean.
 * Variances are kept. The noise variance is the mean of those eigenvalues, where López de Prado fits a kernel density,
 * so there is no bandwidth to choose.
 */
export function denoiseCovariance(covariance: Vectors, options: z.input<typeof denoiseSchema>): Float64Array[] {
  const { observations } = parseOptions(denoiseSchema, options, 'denoiseCovariance');
  return runProgramSync(denoising(checkedCovariance(covariance), observations));
}

/** Removes the correlation's largest components (the market), keeping variances. The result is singular: cluster on it. */
export function detoneCovariance(covariance: Vectors, options?: z.input<typeof detoneSchema>): Float64Array[] {
  const { components } = parseOptions(detoneSchema, options, 'detoneCovariance');
  return runProgramSync(detoning(checkedCovariance(covariance), components));
}
