import { type Dataset, defineTransformer, type Estimator, Pipeline, takeRows } from '@afml/core';
import { mean } from '@afml/core/stats';
import { InverseVariance } from '@afml/portfolio';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { recording } from '../fixtures/recording.js';
import { expectClose, labelled, normals } from '../fixtures/samples.js';
import * as afml from '../index.js';

const x = normals(60, 1);
const rowNumbers = x.map((_, row) => row);
const data = labelled(
  { x, row: rowNumbers, call: x.map(() => 1) },
  normals(60, 2).map((noise, row) => Math.sign(noise + x[row])),
  {
    t1: rowNumbers.map((row) => row + (row % 4)),
    instrument: rowNumbers.map((row) => row % 2),
    weight: rowNumbers.map((row) => 1 + (row % 7)),
    weighting: 'uniqueness',
  },
);

const rowsOf = (part: Dataset): Float64Array => part.X.column('row');
const scaled = (weights: Float64Array): Float64Array => weights.map((weight) => weight / mean(weights));

type Recorders = ReturnType<typeof recording>;

function fitsOf(compose: (recorders: Recorders) => Estimator): Dataset[] {
  const recorders = recording();
  compose(recorders).fit(data);
  expect(recorders.seen.length).toBeGreaterThan(0);
  for (const part of recorders.seen) {
    for (const name of ['t0', 't1', 'start', 'end', 'instrument'] as const)
      expect(part[name]).toEqual(takeRows(data[name], rowsOf(part)));
  }
  return recorders.seen;
}

describe('a member gets the spans of its rows and', () => {
  it.each<[string, (recorders: Recorders) => Estimator]>([
    ['voting', ({ classifier }) => new afml.VotingClassifier({ estimators: { classifier } })],
    ['regression voting', ({ regressor }) => new afml.VotingRegressor({ estimators: { regressor } })],
    ['a meta-labeler', ({ classifier }) => new afml.MetaLabeler({ primary: 'call', model: classifier })],
    ['AdaBoost', ({ classifier }) => new afml.AdaBoostClassifier({ estimator: classifier, nEstimators: 1 })],
    ['AdaBoost.R2', ({ regressor }) => new afml.AdaBoostRegressor({ estimator: regressor, nEstimators: 1 })],
    ['nested pipelines', ({ classifier }) => new Pipeline([new Pipeline([classifier])])],
    [
      'a column transformer',
      ({ seen }) => {
        const Spy = defineTransformer({
          id: 'spy',
          version: 1,
          schema: z.strictObject({}),
          fit: (part) => seen.push(part),
          transform: (_, X) => X,
        });
        return new afml.ColumnTransformer({ transformer: new Spy(), columns: ['row'] });
      },
    ],
  ])("the dataset's weights in %s", (_, compose) => {
    expectClose(fitsOf(compose)[0].sampleWeights(), data.sampleWeights());
  });

  it.each<[string, (recorders: Recorders) => Estimator]>([
    ['standard bagging', ({ classifier }) => new afml.BaggingClassifier({ estimator: classifier })],
    [
      'sequential bagging',
      ({ regressor }) => new afml.BaggingRegressor({ estimator: regressor, bootstrap: 'sequential' }),
    ],
  ])('the weights that they had before the draw in %s', (_, compose) => {
    for (const bag of fitsOf(compose))
      expectClose(bag.sampleWeights(), scaled(takeRows(data.sampleWeights(), rowsOf(bag))));
  });

  it.each<[string, (recorders: Recorders) => Estimator]>([
    ['calibration', ({ classifier }) => new afml.CalibratedClassifier({ estimator: classifier })],
    ['a fitted primary', ({ classifier }) => new afml.MetaLabeler({ primary: classifier })],
    [
      'allocated voting',
      ({ classifier }) => new afml.VotingClassifier({ estimators: { classifier }, weights: new InverseVariance() }),
    ],
  ])('purged folds that reweight themselves in %s', (_, compose) => {
    const fits = fitsOf(compose);
    expect(fits).toHaveLength(6);
    for (const part of fits) expectClose(part.sampleWeights(), data.take(rowsOf(part)).sampleWeights());
    fits.slice(0, 5).forEach((train, fold) => {
      const [first, last] = [12 * fold, Math.max(...data.t1.subarray(12 * fold, 12 * fold + 12))];
      expect(train.t0.every((start, row) => train.t1[row] < first || start > last)).toBe(true);
    });
  });

  it("weights that give the last member's mistakes half the total, in the second round of AdaBoost", () => {
    const [, second] = fitsOf(
      ({ classifier }) => new afml.AdaBoostClassifier({ estimator: classifier, nEstimators: 2 }),
    );
    const wrong = second.sampleWeights().map((weight, row) => (Math.sign(x[row]) === data.y[row] ? 0 : weight));
    expect(mean(wrong)).toBeCloseTo(0.5, 12);
  });
});
