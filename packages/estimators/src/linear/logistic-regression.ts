import { type Dataset, defineClassifier, positionsWhere } from '@afml/core';
import { dot } from '@afml/core/linalg';
import { mean } from '@afml/core/stats';
import { z } from 'zod';
import { classPositions, classShares, classWeighted, classWeightSchema } from '../probability/class-weights.js';
import { softmax } from '../probability/softmax.js';
import { byName, centred, fitInterceptSchema, type LinearScore, scoreRows } from './design.js';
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
  const { columns, means } = centred(data.X.columns, weight, fitIntercept);
  const count = columns.length;
  const constant = fitIntercept ? [new Float64Array(data.rows).fill(1)] : [];
  const againstFirst = solveLogistic({
    columns: [...columns, ...constant],
    targets: Array.from(present.subarray(1), (k) => positions.map((position) => Number(position === k))),
    weight,
    penalty: [...columns.map(() => 1 / C), ...constant.map(() => 0)],
  });
  const solved = [new Float64Array(count + constant.length), ...againstFirst];
  const shift = solved[0].map((_, j) => (solved.length > 2 ? mean(solved.map((beta) => beta[j])) : 0));

  return Array.from(shares, (_, k) => {
    if (!present.includes(k)) return { intercept: -Infinity, coefficients: new Float64Array(count) };
    const beta = solved[present.indexOf(k)].map((value, j) => value - shift[j]);
    const coefficients = beta.slice(0, count);
    return { intercept: (fitIntercept ? beta[count] : 0) - dot(coefficients, means), coefficients };
  });
}

/**
 * Minimises C · Σ wᵢ · log-lossᵢ + ½‖β‖², with the weights scaled to a mean of 1; multinomial for three or more
 * classes. It is solved to machine precision by Newton's method. A class with no training rows gets probability 0.
 */
export const LogisticRegression = defineClassifier({
  id: 'logistic-regression',
  version: 1,
  description: 'Weighted logistic regression with an L2 penalty',
  module: import.meta.url,
  schema,
  estimateMs: (rows, features) => rows * (features * features + 200) * 5e-6,
  fit: fitScores,
  predictProba: (scores, X) => softmax(scores.map((score) => scoreRows(score, X.columns, X.rows))),
  details: (scores, { classes, features }): LogisticDetails => ({
    intercept: Object.fromEntries(scores.map(({ intercept }, k) => [classes[k], intercept])),
    coefficients: Object.fromEntries(scores.map(({ coefficients }, k) => [classes[k], byName(features, coefficients)])),
  }),
});
