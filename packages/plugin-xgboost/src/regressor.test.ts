import { XgboostRegressor } from '@afml/plugin-xgboost';
import { expect, test } from 'vitest';
import { explained, labelledBy, rowsOf } from '../../../test/model-samples.js';

const regressor = await new XgboostRegressor().ready();

test('one stump moves each side toward its mean, shrunk by the penalty', () => {
  const data = rowsOf({ x: [-1, -1, -1, 3] }, [1.5, 2.5, 3.5, 10.5]);
  const model = regressor.with({ nEstimators: 1, maxDepth: 1, learningRate: 1 }).fit(data);
  // The mean is 4.5, so each side's residuals sum to ∓6, over 3 + 1 and 1 + 1. The split lies midway, at 1.
  expect([...model.predict({ x: [0.99, 1] })]).toEqual([expect.closeTo(3, 5), expect.closeTo(7.5, 5)]);
});

test.each([1, 1e-6])('it learns a target in units of %d', (unit) => {
  const product = (a: number, b: number) => unit * a * b;
  const unseen = labelledBy(product, 500, 2);
  const model = regressor.with({ subsample: 0.7 }).fit(labelledBy(product, 1500));
  expect(explained(model.predict(unseen.X), unseen.y)).toBeGreaterThan(0.9);
});

test('a constant target, or a single row, is predicted as it is', () => {
  expect(regressor.fit(rowsOf({ x: [1, 2, 3] }, [0.25, 0.25, 0.25])).predict({ x: [9] })[0]).toBe(0.25);
  expect(regressor.fit(rowsOf({ x: [1] }, [0.5])).predict({ x: [9] })[0]).toBe(0.5);
});
