import {
  AfmlError,
  checkedReturns,
  frame,
  type Frame,
  type FrameLike,
  parseOptions,
  runProgram,
  runProgramSync,
  type TensorOptions,
  type TensorProgram,
} from '@afml/core';
import { covarianceProgram } from '@afml/core/linalg';
import { z } from 'zod';
import { ledoitWolf } from './ledoit-wolf.js';
import { denoising } from './spectrum.js';

export const covarianceMethods = ['sample', 'ewm', 'ledoit-wolf', 'denoised'] as const;
const DEFAULT_HALF_LIFE = 63;

export const covarianceOption = z
  .union([z.enum(covarianceMethods), z.strictObject({ halfLife: z.number().min(1) })])
  .default('sample')
  .describe(
    `How to estimate the covariance. "ewm" has a half-life of ${DEFAULT_HALF_LIFE} rows; { halfLife } sets another.`,
  );

export type CovarianceMethod = z.output<typeof covarianceOption>;

export function* estimating(returns: Frame, method: CovarianceMethod): TensorProgram<Float64Array[]> {
  const { columns, rows } = returns;
  if (method === 'sample') return yield* covarianceProgram(columns);
  if (method === 'ledoit-wolf') return yield* ledoitWolf(columns);
  if (method === 'denoised') return yield* denoising(yield* covarianceProgram(columns), rows - 1);

  const halfLife = method === 'ewm' ? DEFAULT_HALF_LIFE : method.halfLife;
  const weight = Float64Array.from({ length: rows }, (_, row) => 0.5 ** ((rows - 1 - row) / halfLife));
  const covariance = yield* covarianceProgram(columns, { weight });
  const faded = covariance.findIndex((row, i) => !(row[i] > 1e-100));
  if (faded < 0) return covariance;
  throw new AfmlError('not-enough-data', `This asset has not moved for many half-lives of ${halfLife} rows`, {
    column: returns.names[faded],
    remedy: 'Exclude it, or use a longer half-life',
  });
}

const schema = z.strictObject({ method: covarianceOption });
export type EstimateOptions = z.input<typeof schema>;

function checkedEstimate(returns: FrameLike, options: EstimateOptions): TensorProgram<Float64Array[]> {
  const { method } = parseOptions(schema, options, 'estimateCovariance');
  return estimating(checkedReturns(frame(returns)).returns, method);
}

/**
 * The covariance of returns, by rows, from the rows that all assets share: the unbiased sample estimate, an
 * exponentially weighted one (pandas' `ewm(halflife).cov()`), Ledoit–Wolf shrinkage or Marchenko–Pastur denoising.
 */
export function estimateCovariance(returns: FrameLike, options: EstimateOptions = {}): Float64Array[] {
  return runProgramSync(checkedEstimate(returns, options));
}

/** {@link estimateCovariance} on a backend; by default in float64 on every core. */
export async function estimateCovarianceAsync(
  returns: FrameLike,
  { backend, executor, signal, onProgress, onNote, ...options }: EstimateOptions & TensorOptions = {},
): Promise<Float64Array[]> {
  return runProgram(checkedEstimate(returns, options), { backend, executor, signal, onProgress, onNote });
}
