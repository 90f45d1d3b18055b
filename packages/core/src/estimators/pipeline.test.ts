import { expect, test } from 'vitest';
import { Logistic, Shift } from '../fixtures/components.js';
import { dataset, loadModel, Pipeline, saveModel } from '../index.js';

const data = dataset({ X: { a: [5, 6], b: [0, 1] }, y: [-1, 1], t0: [0, 1], t1: [0, 1], weight: [1, 3] });
const pipeline = new Pipeline({ shift: new Shift(), model: new Logistic() });
const sigmoid = (x) => 1 / (1 + Math.exp(-x));

test('each step is fitted on the output of the last, with the weights intact', async () => {
  for (const model of [pipeline.fit(data), await pipeline.fitAsync(data)]) {
    expect(model.predictProba({ a: [7], b: [0] }).column('1')[0]).toBeCloseTo(sigmoid(2 + 0.5), 12);
    expect([...model.predict({ a: [7, 0], b: [0, 0] })]).toEqual([1, -1]);
  }
});

test('features are matched by name, and a missing one is an error', () => {
  const model = pipeline.fit(data);
  expect(model.predictProba({ extra: [9], b: [0], a: [7] }).column('1')[0]).toBeCloseTo(sigmoid(2.5), 12);
  expect(() => model.predict({ a: [7] })).toThrow('column "b"');
  expect(() => model.predict({ a: [NaN], b: [0] })).toThrow('imputer');
});

test('with reaches into nested steps by name', () => {
  const nested = new Pipeline({ first: new Pipeline([new Shift(), new Shift()]), last: pipeline });
  const changed = nested.with({ first: { 'shift-2': { by: 4 } }, last: { model: { slope: 2 } } });
  expect(
    changed
      .fit(data)
      .predictProba({ a: [6], b: [0] })
      .column('1')[0],
  ).toBeCloseTo(sigmoid(2.5), 12);
  expect(() => pipeline.with({ modle: {} })).toThrow('Did you mean "model"');
});

test('a saved model predicts the same, and needs its components to be listed', () => {
  const bytes = saveModel(pipeline.fit(data));
  expect(
    loadModel(bytes, [Shift, Logistic])
      .predictProba({ a: [7], b: [0] })
      .column('1')[0],
  ).toBeCloseTo(sigmoid(2.5), 12);
  expect(() => loadModel(bytes, [Shift])).toThrow('no component "test-logistic"');
});

test('a predictor in the middle, and fit(X, y), are refused', () => {
  expect(() => new Pipeline([new Logistic(), new Shift()])).toThrow('must be a transformer');
  expect(() => pipeline.fit([[1]], [1])).toThrow('takes a Dataset');
});

test('an estimator used as its own model says to use what fit returns', () => {
  const remedy = expect.objectContaining({ code: 'bad-input', message: expect.stringContaining('that fit returns') });
  for (const estimator of [new Logistic(), pipeline]) {
    estimator.fit(data);
    expect(() => estimator.predict(data.X)).toThrow(remedy);
    expect(() => estimator.predictProba(data.X)).toThrow(remedy);
    expect(() => estimator.scoringTarget(data)).toThrow(remedy);
    expect(() => saveModel(estimator)).toThrow(remedy);
  }
  expect(() => new Shift().transform(data.X)).toThrow(remedy);
  expect(() => loadModel(saveModel(pipeline.fit(data)))).toThrow('needs the classes');
});

test('weights passed beside the dataset are refused, not dropped', async () => {
  for (const beside of [[1, 9], { sampleWeight: [1, 9] }]) {
    expect(() => pipeline.fit(data, beside)).toThrow('from the Dataset alone');
    await expect(pipeline.fitAsync(data, beside)).rejects.toThrow('from the Dataset alone');
  }
});

test('unnamed rows must be as wide as those fitted on, and a dataset is not features', () => {
  const model = pipeline.fit(data.withFeatures(data.X.toRows()));
  expect([...model.predict([[7, 0]])]).toEqual([1]);
  expect(() => model.predict([[0, 7, 0]])).toThrow('have 3 values');
  expect(() => model.predict(data)).toThrow('Pass data.X');
});

test('null does not stand for a step, which would leave it in place', () => {
  expect(() => pipeline.with({ shift: null })).toThrow('Expected a component');
});
