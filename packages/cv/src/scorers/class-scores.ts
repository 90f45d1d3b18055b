import { AfmlError, parseOptions } from '@afml/core';
import { mean, sum } from '@afml/core/stats';
import { z } from 'zod';
import { confusionMatrix } from './confusion-matrix.js';
import { positiveIndex, type PredictedClasses } from './outcomes.js';

export const averagingSchema = z.strictObject({
  average: z
    .enum(['binary', 'macro', 'weighted', 'micro'])
    .optional()
    .describe("How classes combine: 'binary' for two classes or a posLabel, otherwise 'macro'"),
  posLabel: z.number().optional().describe('The one class to score: by default the larger of two'),
});

export type AveragingOptions = z.input<typeof averagingSchema>;

/** One class's weight: rightly predicted, predicted at all, and actually present. */
interface Tally {
  readonly hit: number;
  readonly predicted: number;
  readonly actual: number;
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function averaged(
  name: string,
  outcomes: PredictedClasses,
  options: AveragingOptions,
  score: (tally: Tally) => number,
): number {
  const { posLabel, average: asked } = parseOptions(averagingSchema, options, name);
  const matrix = confusionMatrix(outcomes);
  const average = asked ?? (posLabel !== undefined || outcomes.classes.length <= 2 ? 'binary' : 'macro');
  if (posLabel !== undefined && average !== 'binary') {
    throw new AfmlError('bad-option', `posLabel picks one class, but a ${average} average covers them all.`, {
      remedy: 'Give only one of posLabel and average.',
      option: 'posLabel',
    });
  }
  const tallies = matrix.map((row, i) => ({ hit: row[i], predicted: sum(matrix.map((r) => r[i])), actual: sum(row) }));
  const total = sum(tallies.map(({ actual }) => actual));
  switch (average) {
    case 'binary':
      return score(tallies[positiveIndex(outcomes.classes, posLabel)]);
    case 'macro':
      return mean(tallies.map(score));
    case 'weighted':
      return sum(tallies.map((tally) => tally.actual * score(tally))) / total;
    case 'micro':
      return score({ hit: sum(tallies.map(({ hit }) => hit)), predicted: total, actual: total });
  }
}

/** The weighted share of rows whose class was predicted. */
export function accuracy(outcomes: PredictedClasses): number {
  return recall(outcomes, { average: 'micro' });
}

/** Of the weight predicted as a class, the share that was that class (§3.7); 0 if it was never predicted. */
export function precision(outcomes: PredictedClasses, options: AveragingOptions = {}): number {
  return averaged('precision', outcomes, options, ({ hit, predicted }) => ratio(hit, predicted));
}

/** Of the weight of a class, the share that was predicted as it (§3.7); 0 if the rows lack the class. */
export function recall(outcomes: PredictedClasses, options: AveragingOptions = {}): number {
  return averaged('recall', outcomes, options, ({ hit, actual }) => ratio(hit, actual));
}

/** The harmonic mean of precision and recall (§3.7); 0 for a class that is neither present nor predicted. */
export function f1Score(outcomes: PredictedClasses, options: AveragingOptions = {}): number {
  return averaged('f1Score', outcomes, options, ({ hit, predicted, actual }) => ratio(2 * hit, predicted + actual));
}
