import { type ClassifierModel, type Dataset, defineClassifier, type Fitted } from '@afml/core';
import { z } from 'zod';
import { memberOption } from '../ensemble/members.js';
import { type CrossFit, crossFit, crossFitAsync, estimateCrossFitMs, foldOptions } from '../ensemble/out-of-sample.js';
import { LogisticRegression } from '../linear/logistic-regression.js';
import { applyCurve, type Curve, fitIsotonic, fitSigmoid } from './curves.js';

const schema = z.strictObject({
  estimator: memberOption('classifier')
    .default(() => new LogisticRegression())
    .describe('The classifier whose probabilities are corrected'),
  method: z
    .enum(['sigmoid', 'isotonic'])
    .default('sigmoid')
    .describe('The form of the correction; isotonic needs more rows'),
  ...foldOptions,
});

export interface CalibrationState {
  model: Fitted;
  /** One for each class. */
  curves: Curve[];
}

function calibrate(
  data: Dataset,
  { fitted, outputs }: CrossFit,
  { method }: z.output<typeof schema>,
): CalibrationState {
  const fitCurve = method === 'sigmoid' ? fitSigmoid : fitIsotonic;
  const curves = outputs.map((claimed, k) => {
    const outcome = data.y.map((label) => Number(label === data.classes[k]));
    return fitCurve(claimed, outcome, data.sampleWeights());
  });
  return { model: fitted, curves };
}

/**
 * Corrects a classifier's probabilities so that they match observed frequencies, which bet sizing relies on. The
 * correction is learned from predictions on purged folds, and applied to one fit on all the rows (scikit-learn's
 * `ensemble=False`). Each class is corrected against the rest, and the results are scaled to sum to 1.
 */
export const CalibratedClassifier = defineClassifier({
  id: 'calibrated-classifier',
  version: 1,
  description: 'Probability calibration on purged folds',
  module: import.meta.url,
  schema,
  missingValues: true,
  estimateMs: (rows, features, options) => estimateCrossFitMs(rows, features, [options.estimator], options),
  fit: (data, options) => calibrate(data, crossFit(data, [options.estimator], options)[0], options),
  fitAsync: async (data, options, run) =>
    calibrate(data, (await crossFitAsync(data, [options.estimator], options, run))[0], options),
  predictProba({ model, curves }, X, { options }) {
    const { columns } = options.estimator.restore(model).predictProba(X);
    const corrected = columns.map((claimed, k) => claimed.map((probability) => applyCurve(curves[k], probability)));
    const totals = corrected.reduce((total, column) => total.map((value, row) => value + column[row]));
    return corrected.map((column) =>
      column.map((value, row) => (totals[row] > 0 ? value / totals[row] : 1 / curves.length)),
    );
  },
  importances: ({ model }, { options }) => options.estimator.restore(model).importances(),
  details: ({ model }, { options }) => ({
    /** The classifier before correction. */
    get model(): ClassifierModel {
      return options.estimator.restore(model);
    },
  }),
});
