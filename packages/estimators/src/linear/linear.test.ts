import { expect, it } from 'vitest';
import { expectClose, labelled, normals, outputs, sample } from '../fixtures/samples.js';
import { DummyClassifier, DummyRegressor, LogisticRegression, Ridge } from '../index.js';

it('ridge without a penalty recovers a line far from the origin, and drops a repeated feature', () => {
  const x = normals(50, 1).map((value) => 1e6 + value);
  const model = new Ridge({ alpha: 0 }).fit(
    labelled(
      { x, again: x },
      x.map((value) => 3 * value - 7),
    ),
  );
  expectClose([model.coefficients.x, model.coefficients.again, model.intercept], [3, 0, -7], 1e-3);
});

it('logistic regression gives the class frequencies of each group when barely penalised', () => {
  const data = labelled({ x: [0, 0, 0, 0, 1, 1, 1, 1, 1] }, [0, 0, 0, 1, 0, 1, 1, 1, 1]);
  expectClose(
    new LogisticRegression({ C: 1e12 })
      .fit(data)
      .predictProba({ x: [0, 1] })
      .column('1'),
    [0.25, 0.8],
    1e-9,
  );
});

it('logistic regression converges on separable classes', () => {
  const x = normals(100, 1);
  const data = labelled({ x }, x.map(Math.sign));
  for (const C of [1, 1e6, 1e12])
    expect(new LogisticRegression({ C }).fit(data).predict({ x: [-0.3, 0.3] })).toEqual(Float64Array.of(-1, 1));
});

it('logistic regression converges on huge, repeated and constant features', () => {
  const data = sample(300, 1, 'ternary');
  const [x] = data.X.columns;
  const huge = x.map((value) => 1e12 + 1e9 * value);
  const X = { huge, again: huge, constant: x.map(() => 5) };
  const plain = new LogisticRegression({ C: 1e12 }).fit(data.withFeatures({ x }));
  expectClose(outputs(new LogisticRegression().fit(data.withFeatures(X)), X), outputs(plain, { x }), 1e-7);
});

it('the baselines predict the weighted prior and mean', () => {
  const data = labelled({ x: [1, 2, NaN] }, [-1, 1, 1], { weight: [5, 1, 2] });
  expectClose(outputs(new DummyClassifier().fit(data), { x: [0] }), [5 / 8, 3 / 8]);
  expectClose(new DummyRegressor().fit(data).predict({ x: [0] }), [-0.25]);
});

it('a feature that was constant in training gets no coefficient, even with no penalty', () => {
  const data = sample(300, 1, 'value');
  const { coefficients } = new Ridge({ alpha: 0 }).fit(
    data.withFeatures(data.X.assign({ flat: data.y.map(() => 0.1) })),
  );
  expect(coefficients.flat).toBe(0);
});

it.each([1, 1e-3, 1e-6])('ridge recovers an exact plane from 70 features that differ by %d', (spread) => {
  const common = normals(203, 0);
  const columns = Array.from({ length: 70 }, (_, j) =>
    normals(203, j + 1).map((own, row) => common[row] + spread * own),
  );
  const y = common.map((_, row) => columns.reduce((total, column, j) => total + (j % 5) * column[row], 2));
  const model = new Ridge({ alpha: 0 }).fit(
    labelled(Object.fromEntries(columns.map((column, j) => [`f${j}`, column])), y),
  );
  expectClose([model.intercept, ...Object.values(model.coefficients)], [2, ...columns.map((_, j) => j % 5)], 1e-6);
});

it('a feature whose square overflows is an error', () => {
  const data = labelled({ x: [1e200, -1e200, 0] }, [0, 1, 1]);
  for (const estimator of [new Ridge(), new LogisticRegression()])
    expect(() => estimator.fit(data)).toThrow('too large');
});
