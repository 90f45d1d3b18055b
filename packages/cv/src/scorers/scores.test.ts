import { frame } from '@afml/core';
import { describe, expect, it } from 'vitest';
import reference from '../fixtures/reference.json' with { type: 'json' };
import * as cv from '../index.js';

const near = (value: number) => expect.closeTo(value, 10);

describe.each(Object.entries(reference.classification))('with %s', (_, { input, scores }) => {
  it('losses, accuracy and the confusion matrix match scikit-learn', () => {
    expect(cv.logLoss(input)).toEqual(near(scores.logLoss));
    expect(cv.brierScore(input)).toEqual(near(scores.brier));
    expect(cv.accuracy(input)).toEqual(near(scores.accuracy));
    expect(cv.confusionMatrix(input)).toEqual(scores.confusion);
  });

  it.each(Object.entries(scores.averaged))('%s precision, recall and F1 match scikit-learn', (name, expected) => {
    const options = { average: name } as cv.AveragingOptions;
    const ours = [cv.precision(input, options), cv.recall(input, options), cv.f1Score(input, options)];
    expect(ours).toEqual(expected.map(near));
  });
});

const { 'two classes': binary, 'three classes': ternary } = reference.classification;

describe('scores', () => {
  it('match scikit-learn on ROC AUC with ties, and on regression', () => {
    for (const { input, scores } of [binary, ternary]) expect(cv.rocAuc(input)).toEqual(near(scores.rocAuc));
    expect(cv.meanSquaredError(reference.regression.input)).toEqual(near(reference.regression.mse));
    expect(cv.r2Score(reference.regression.input)).toEqual(near(reference.regression.r2));
  });

  it('match scikit-learn on the calibration curve', () => {
    const bins = cv.calibrationCurve(binary.input, { nBins: 4 });
    expect(bins.map(({ observed }) => observed)).toEqual(binary.scores.calibration.observed.map(near));
    expect(bins.map(({ predicted }) => predicted)).toEqual(binary.scores.calibration.predicted.map(near));
  });

  it('put equal weight in quantile bins', () => {
    const p = [0.1, 0.2, 0.3, 0.4];
    const input = { y: [0, 0, 1, 0], weight: [3, 1, 1, 1], classes: [0, 1], probabilities: [p.map((x) => 1 - x), p] };
    expect(cv.calibrationCurve(input, { nBins: 2, strategy: 'quantile' })).toEqual([
      { predicted: near(0.1), observed: 0, share: near(0.5) },
      { predicted: near(0.3), observed: near(1 / 3), share: near(0.5) },
    ]);
  });

  it('keep the place of a class that the rows lack, and use the weights', () => {
    const probabilities = frame({ '1': [0.7, 0.2], '0': [0.1, 0.3], '-1': [0.2, 0.5] });
    const input = { y: [1, -1], classes: [-1, 0, 1], probabilities };
    expect(cv.logLoss(input)).toBeCloseTo(0.524911, 6);
    expect(cv.logLoss({ ...input, weight: [3, 1] })).toBeCloseTo(0.440793, 6);
    expect(cv.logLoss({ ...input, weight: [3e-9, 1e-9] })).toBeCloseTo(0.440793, 6);
    expect(cv.rocAuc(input)).toBe(1);
  });

  it('are finite at their end points', () => {
    const oneClass = {
      y: [0, 0],
      classes: [0, 1],
      predictions: [0, 0],
      probabilities: [
        [0, 0],
        [1, 1],
      ],
    };
    expect(cv.logLoss(oneClass)).toEqual(near(52 * Math.LN2));
    expect([cv.precision(oneClass), cv.recall(oneClass), cv.f1Score(oneClass)]).toEqual([0, 0, 0]);
    expect(cv.r2Score({ y: [0.1, 0.1, 0.1], predictions: [0.1, 0.1, 0.2] })).toBe(0);
    expect(() => cv.rocAuc(oneClass)).toThrow(/two classes/);
  });

  it.each([
    [{ weight: [1, -1] }, /weight of row 1/],
    [{ weight: [0, 0] }, /any weight/],
    [{ weight: [1] }, /1 values/],
    [{ y: [0, 2] }, /not among the classes/],
    [
      {
        probabilities: [
          [0.5, NaN],
          [0.5, 0.5],
        ],
      },
      /NaN at row 1/,
    ],
    [
      {
        probabilities: [
          [0.5, 0.9],
          [0.5, 0.5],
        ],
      },
      /probabilities of row 1/,
    ],
  ])('refuse %j', (change, message) => {
    const input = {
      y: [0, 1],
      classes: [0, 1],
      probabilities: [
        [0.5, 0.5],
        [0.5, 0.5],
      ],
    };
    expect(() => cv.logLoss({ ...input, ...change })).toThrow(message);
  });

  it('give the same number as a scorer, negated for losses', () => {
    const input = {
      y: Float64Array.from(binary.input.y),
      weight: Float64Array.from(binary.input.weight),
      classes: Float64Array.from(binary.input.classes),
      predictions: Float64Array.from(binary.input.predictions),
      probabilities: binary.input.probabilities.map((column) => Float64Array.from(column)),
    };
    const { logLoss, brier, accuracy, rocAuc, averaged } = binary.scores;
    const scorers = [cv.NegLogLoss, cv.NegBrierScore, cv.Accuracy, cv.RocAuc, cv.Precision, cv.Recall, cv.F1];
    expect(scorers.map((Scorer) => new Scorer().evaluate(input))).toEqual(
      [-logLoss, -brier, accuracy, rocAuc, ...averaged.binary].map(near),
    );
  });
});
