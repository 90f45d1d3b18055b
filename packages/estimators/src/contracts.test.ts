import {
  type Classifier,
  fingerprint,
  loadModel,
  Pipeline,
  type PredictiveModel,
  type Regressor,
  saveModel,
} from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import { sum } from '@afml/core/stats';
// Threads cannot import TypeScript, so these tests use the built package.
import * as afml from '@afml/estimators';
import { components as allocators, HierarchicalRiskParity } from '@afml/portfolio';
import { afterAll, describe, expect, it } from 'vitest';
import { z } from 'zod';
import { expectClose, outputs, sample } from './fixtures/samples.js';

const few = { nEstimators: 7 };
const forest = new afml.RandomForestClassifier({ ...few, bootstrap: 'sequential', criterion: 'entropy' });
const linear = new afml.LogisticRegression();
const estimators: (Classifier | Regressor)[] = [
  forest,
  linear,
  new afml.DecisionTreeClassifier(),
  new afml.DecisionTreeRegressor(),
  new afml.RandomForestRegressor(few),
  new afml.ExtraTreesClassifier(few),
  new afml.ExtraTreesRegressor(few),
  new afml.BaggingClassifier({ ...few, bootstrap: 'sequential', maxFeatures: 4 }),
  new afml.BaggingRegressor({ ...few, estimator: new afml.Ridge() }),
  new afml.HistGradientBoostingClassifier({ maxIter: 8, maxFeatures: 0.5 }),
  new afml.HistGradientBoostingRegressor({ maxIter: 8 }),
  new afml.AdaBoostClassifier(few),
  new afml.AdaBoostRegressor(few),
  new afml.Ridge(),
  new afml.DummyClassifier(),
  new afml.DummyRegressor(),
  new afml.CalibratedClassifier({ estimator: forest, method: 'isotonic' }),
  new afml.VotingClassifier({ estimators: { forest, linear }, weights: new HierarchicalRiskParity() }),
  new afml.VotingRegressor({ estimators: { ridge: new afml.Ridge(), forest: new afml.RandomForestRegressor(few) } }),
  new afml.MetaLabeler({ primary: linear, model: forest }),
];

const executor = threadExecutor({ workers: 2, inlineBelowMs: 0 });
afterAll(() => executor.close());

it('these tests cover every predictor, and every schema converts to JSON Schema', () => {
  const predictors = afml.components.filter(({ kind }) => kind !== 'transformer');
  expect(estimators.map(({ id }) => id).sort()).toEqual(predictors.map(({ definition }) => definition.id).sort());
  for (const { definition } of afml.components)
    expect(z.toJSONSchema(definition.schema, { io: 'input' }).type).toBe('object');
});

describe.each(estimators.map((estimator) => [estimator.id, estimator] as const))('%s', (id, estimator) => {
  const data = sample(240, 1, estimator.kind === 'classifier' ? 'ternary' : 'value', 2);
  const { X } = sample(30, 2, 'value');
  const predictions = (given = data) => outputs(estimator.fit(given), X);

  it('saves and loads with identical predictions', () => {
    const loaded = loadModel<PredictiveModel>(saveModel(estimator.fit(data)), [...afml.components, ...allocators]);
    expect(outputs(loaded, X)).toEqual(predictions());
  });

  it('fits the same model on threads, bit for bit, and leaves the data alone', async () => {
    const before = fingerprint([data, data.sampleWeights()]);
    const model = await new Pipeline([estimator]).fitAsync(data, { executor });
    expect(fingerprint(model.final.fitted)).toBe(fingerprint(estimator.fit(data).fitted));
    expect(fingerprint([data, data.sampleWeights()])).toBe(before);
  });

  it('responds to the weights, but not to their scale', () => {
    expectClose(predictions(data.withWeight(data.weight.map((weight) => weight * 1e-7))), predictions(), 1e-9);
    expect(predictions(data.withWeight(data.weight.map((weight) => 1 / weight ** 2)))).not.toEqual(predictions());
  });

  it('matches features by name, and refuses missing and infinite ones', () => {
    const model = estimator.fit(data);
    expect(outputs(model, X.select(X.names.toReversed()))).toEqual(predictions());
    expect(outputs(model, X.take([]))).toHaveLength(0);
    expect(() => model.predict(X.select(X.names.slice(1)))).toThrow('x0');
    expect(() => model.predict(X.assign({ x3: X.columns[3].map(() => Infinity) }))).toThrow('x3');
    expect(() => estimator.fit(data.take([]))).toThrow('no rows');
  });

  if (estimator.kind !== 'classifier' || id === 'meta-labeler') return;
  it('keeps every class when a fold has only one', () => {
    const fold = data.take([...data.y.keys()].filter((row) => data.y[row] === 1));
    const probabilities = (estimator as Classifier).fit(fold).predictProba(X);
    expect(probabilities.names).toEqual(['-1', '0', '1']);
    expect(Math.min(...probabilities.column('1'))).toBeGreaterThan(0.5);
    expectClose(probabilities.toRows().map(sum), Array(30).fill(1));
  });
});
