import { Pipeline } from '@afml/core';
import { correlation, mean } from '@afml/core/stats';
import { expect, it } from 'vitest';
import { recording } from '../fixtures/recording.js';
import { expectClose, labelled, normals, sample } from '../fixtures/samples.js';
import { BaggingClassifier, BaggingRegressor, DecisionTreeClassifier, MetaLabeler, Ridge } from '../index.js';

const x = normals(100, 1);

it.each([0.5, 1, 10])('draws 30 of 100 rows when every weight is %d', (weight) => {
  for (const bootstrap of ['standard', 'sequential', 'none'] as const) {
    const { seen, classifier } = recording();
    const data = labelled({ x }, x.map(Math.sign), { weight: x.map(() => weight) });
    new BaggingClassifier({ estimator: classifier, maxSamples: 0.3, bootstrap }).fit(data);
    expect(seen.map((bag) => bag.rows)).toEqual(Array(100).fill(30));
  }
});

it('draws heavy rows no more often than light ones, and weightless rows never', () => {
  const { seen, classifier } = recording();
  const weight = x.map((_, row) => [0, 1, 0, 100][row % 4]);
  new BaggingClassifier({ estimator: classifier, nEstimators: 100 }).fit(labelled({ x }, x.map(Math.sign), { weight }));
  const kinds = seen.flatMap((bag) => [...bag.t0]).map((row) => row % 4);
  expect(new Set(kinds)).toEqual(new Set([1, 3]));
  expect(Math.abs(mean(kinds) - 2)).toBeLessThan(0.06);
});

it('draws sequentially, from the training rows alone', () => {
  const { seen, classifier } = recording();
  const all = labelled({ x: [0, 1, 2, 3] }, [0, 0, 1, 1], { t0: [0, 0, 4, 4], t1: [3, 3, 5, 5] });
  new BaggingClassifier({ estimator: classifier, bootstrap: 'sequential', maxSamples: 2, nEstimators: 4000 }).fit(
    all.take([0, 1, 2]),
  );
  expect(Math.abs(mean(seen.map(({ t0 }) => Number(t0[0] === t0[1]))) - 2 / 5)).toBeLessThan(0.03);
});

it('averages members that each see some of the features, and reports their correlation', () => {
  const data = sample(200, 1, 'value');
  const model = new BaggingRegressor({ estimator: new Ridge(), nEstimators: 2, maxFeatures: 0.5 }).fit(data);
  const [a, b] = model.members.map((member) => member.predict(data.X));
  expect(model.members.map((member) => member.features.length)).toEqual([3, 3]);
  expectClose(
    model.predict(data.X),
    a.map((value, row) => (value + b[row]) / 2),
  );
  expect(model.memberCorrelation(data.X)).toBeCloseTo(correlation(a, b), 12);
  expect(model.importances()).toBeUndefined();
});

it('reads a maxFeatures of 1 as the whole share', () => {
  const [member] = new BaggingClassifier({ maxFeatures: 1 }).fit(sample(50, 1, 'binary')).members;
  expect(member.features).toHaveLength(6);
});

it('gives each member its own seed, inside a pipeline too', () => {
  const estimator = new Pipeline([new DecisionTreeClassifier({ maxFeatures: 1, maxDepth: 1 })]);
  const model = new BaggingClassifier({ estimator, nEstimators: 40 }).fit(sample(200, 1, 'binary'));
  expect(new Set(model.importances()?.members.map((shares) => shares.indexOf(1))).size).toBe(6);
});

it('keeps the columns of classes that a bag lacks', () => {
  const data = labelled({ x: [0, 1, 2] }, [-1, 0, 1]);
  const model = new BaggingClassifier({ maxSamples: 0.1, nEstimators: 900 }).fit(data);
  expectClose(model.predictProba({ x: [0] }).toRows()[0], [1 / 3, 1 / 3, 1 / 3], 0.06);
});

it('refuses a meta-labeler as a member', () => {
  expect(() => new BaggingClassifier({ estimator: new MetaLabeler() })).toThrow('inside the MetaLabeler');
});
