import {
  AfmlError,
  componentOption,
  isComponent,
  type Classifier,
  type Executor,
  type Regressor,
  type RunOptions,
  type Scorer,
  type Splitter,
} from '@afml/core';
import { z } from 'zod';
import { NegLogLoss, NegMeanSquaredError } from '../scorers/scorers.js';
import { PurgedKFold } from '../splitters/purged-k-fold.js';

/** A classifier, a regressor, or a pipeline that ends in one. */
export type Predictor = Classifier | Regressor;

export interface SplitOptions extends RunOptions {
  /** Default: `new PurgedKFold()`. */
  cv?: Splitter;
}

export interface ScoringOptions extends SplitOptions {
  /** Default: `NegLogLoss` for a classifier and `NegMeanSquaredError` for a regressor. */
  scoring?: Scorer;
}

export function callbackSchema<Callback>(): z.ZodOptional<z.ZodType<Callback>> {
  return z.custom<Callback>((value) => typeof value === 'function', 'Expected a function').optional();
}

export const runSchema = z.strictObject({
  executor: z
    .custom<Executor>((value) => typeof (value as Executor)?.run === 'function', 'Expected an executor')
    .optional(),
  signal: z
    .custom<AbortSignal>((value) => typeof (value as AbortSignal)?.aborted === 'boolean', 'Expected an AbortSignal')
    .optional(),
  onProgress: callbackSchema<RunOptions['onProgress']>(),
  onNote: callbackSchema<RunOptions['onNote']>(),
});

export const splitSchema = runSchema.extend({ cv: componentOption('splitter').default(() => new PurgedKFold()) });
export const scoringSchema = splitSchema.extend({ scoring: componentOption('scorer').optional() });

export function checkPredictor(estimator: Predictor): void {
  if (isComponent(estimator) && ['classifier', 'regressor'].includes(estimator.kind)) return;
  throw new AfmlError('bad-input', 'The first argument is not an estimator that predicts', {
    remedy: 'Pass a classifier, a regressor or a pipeline that ends in one, not a fitted model',
  });
}

export function defaultScorer({ kind }: Predictor): Scorer {
  return kind === 'classifier' ? new NegLogLoss() : new NegMeanSquaredError();
}

/** The run options for one part of a longer job, which reports progress as part of the whole. */
export function partOfRun(
  { executor, signal, onNote, onProgress }: RunOptions,
  before: number,
  total: number,
): RunOptions {
  return { executor, signal, onNote, onProgress: ({ done }) => onProgress?.({ done: before + done, total }) };
}
