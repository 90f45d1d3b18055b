import { dataset, frame, type FrameLike } from '@afml/core';
import { correlation } from '@afml/core/stats';
import { expect, test } from 'vitest';
import { expectClose, last, reference } from '../fixtures/market.js';
import { ColumnSelector, Pca, RobustScaler, SimpleImputer, StandardScaler } from '../index.js';

function dataOf(X: FrameLike) {
  const rows = Array.from({ length: frame(X).rows }, (_, row) => row);
  return dataset({ X, y: rows.map((row) => row % 2), t0: rows, t1: rows });
}

const data = dataOf({ close: reference.close, high: reference.high, flow: reference.flow });

test('scalers agree with scikit-learn', () => {
  expectClose(new StandardScaler().fit(data).transform(data.X).columns.map(last), reference.transformers.standard);
  expectClose(new RobustScaler().fit(data).transform(data.X).columns.map(last), reference.transformers.robust);
});

test('scaling uses the training rows only, keeps gaps, and survives constant and empty columns', () => {
  const training = dataOf({ a: [1e8 + 1, NaN, 1e8 + 3], constant: [0.1, 0.1, 0.1], empty: [NaN, NaN, NaN] });
  const fresh = { a: [1e8 + 5, NaN], constant: [0.1, 0.1], empty: [2, NaN] };
  expect(new StandardScaler().fit(training).transform(fresh).toRows()).toEqual([
    [3, 0, 2],
    [NaN, 0, NaN],
  ]);
  expect(new RobustScaler({ withScaling: false }).fit(training).transform(fresh).column('a')[0]).toBe(3);
  expect(new StandardScaler({ withMean: false }).fit(training).transform(fresh).column('a')[0]).toBe(1e8 + 5);
});

test.each([
  ['mean', 4],
  ['median', 3],
  ['mostFrequent', 1],
  ['constant', -9],
] as const)('the imputer fills by %s', (strategy, filled) => {
  const training = dataOf({ a: [1, 1, NaN, 3, 5, 10], full: [1, 2, 3, 4, 5, 6], empty: Array(6).fill(NaN) });
  const result = new SimpleImputer({ strategy, fillValue: -9, addIndicator: true })
    .fit(training)
    .transform({ a: [NaN], full: [8], empty: [NaN] });
  expect(result.names).toEqual(['a', 'full', 'empty', 'a_missing', 'empty_missing']);
  expect(result.toRows()).toEqual([[filled, 8, -9, 1, 1]]);
});

test('columns are kept or dropped by name, and a wrong name is an error', () => {
  expect(new ColumnSelector({ keep: ['flow', 'close'] }).fit(data).transform(data.X).names).toEqual(['flow', 'close']);
  expect(new ColumnSelector({ drop: ['high'] }).fit(data).transform(data.X).names).toEqual(['close', 'flow']);
  expect(() => new ColumnSelector({ drop: ['hihg'] }).fit(data)).toThrow('high');
  expect(() => new ColumnSelector({})).toThrow('either keep or drop');
});

test("PCA keeps scikit-learn's components, and they are uncorrelated", () => {
  const model = new Pca().fit(data);
  const { columns } = model.transform(data.X);
  expectClose(model.explainedVarianceRatio, reference.transformers.explained);
  expectClose(columns.map(last).map(Math.abs), reference.transformers.scores);
  expect(correlation(columns[0], columns[1])).toBeCloseTo(0, 10);
  expect(new Pca({ nComponents: 'all' }).fit(data).transform(data.X).names).toEqual(['pc1', 'pc2', 'pc3']);
  expect(() => new Pca({ nComponents: 4 }).fit(data)).toThrow('4 components from 3');
});
