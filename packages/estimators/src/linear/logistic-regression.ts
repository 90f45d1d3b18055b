import { type Dataset, defineClassifier, positionsWhere } from '@afml/core';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { classPositions, classShares, classWeighted, classWeightSchema } from '../probability/class-weights.js';
import { softmax } from '../probability/softmax.js';
import { byName, fitInterceptSchema, type LinearScore, scoreRows } from './design.js';
import { solveLogistic } from './logistic-solver.js';

const schema = z.strictObject({
  C: z.number().min(1e-12).max(1e12).default(1).describe('The inverse strength of the L2 penalty'),
  fitIntercept: fitInterceptSchema,
  classWeight: classWeightSchema,
});

export interface LogisticDetails {
  /** By class. With two classes the first has zeros, so the second holds the log-odds. */
  intercept: Record<string, number>;
  /** By class, then by feature name. */
  coefficients: Record<string, Record<string, number>>;
}

function fitScores(data: Dataset, { C, fitIntercept, classWeight }: z.output<typeof schema>): LinearScore[] {
  const weight = classWeighted(data, classWeight);
  const positions = classPositions(data);
  const shares = classShares(positions, weight, data.classes.length);
  const present = positionsWhere(shares.length, (k) => shares[k] > 0);
  const count = data.X.names.length;
  const againstFirst = solveLogistic({
    columns: data.X.columns,
    targets: Array.from(present.subarray(1), (k) => indicator(positions, k)),
    weight,
    penalty: 1 / C,
    fitIntercept,
  });
  const solved = [{ intercept: 0, coefficients: new Float64Array(count) }, ...againstFirst];
  const centre = (read: (score: LinearScore) => number): number => (solved.length > 2 ? mean(solved.map(read)) : 0);
  const shifts = solved[0].coefficients.map((_, j) => centre(({ coefficients }) => coefficients[j]));
  const shift = centre(({ intercept }) => intercept);

  return Array.from(shares, (_, k) => {
    if (!present.includes(k)) return { intercept: -Infinity, coefficients: new Float64Array(count) };
    const { intercept, coefficients } = solved[present.indexOf(k)];
    return { intercept: intercept - shift, coefficients: coefficients.map((value, j) => value - shifts[j]) };
  });
}

function indicator(positions: Float64Array, k: number): Float64Array {
  const flags = new Float64Array(positions.length);
  for (let row = 0; row < flags.length; row++) flags[row] = +(positions[row] === k);
  return flags;
}

/**
 * Minimises C · Σ wᵢ · log-lossᵢ + ½‖β‖², with the weights scaled to a mean of 1; multinomial for three or more
 * classes. It is solved to full precision by Newton's method. A class with no training rows gets probability 0.
 */
export const LogisticRegression = defineClassifier({
  id: 'logistic-regression',
  version: 1,
  description: 'Weighted logistic regression with an L2 penalty',
  module: import.meta.url,
  schema,
  estimateMs: (rows, features) => rows * (features + 15) * 4e-5,
  fit: fitScores,
  predictProba: (scores, X) => softmax(scores.map((score) => scoreRows(score, X.columns, X.rows))),
  details: (scores, { classes, features }): LogisticDetails => ({
    intercept: Object.fromEntries(scores.map(({ intercept }, k) => [classes[k], intercept])),
    coefficients: Object.fromEntries(scores.map(({ coefficients }, k) => [classes[k], byName(features, coefficients)])),
  }),
});
