import { Random } from '@afml/core';
import { mean } from '@afml/core/stats';
import { expect, it } from 'vitest';
import { expectClose, labelled, normals, sample } from '../fixtures/samples.js';
import {
  AdaBoostClassifier,
  CalibratedClassifier,
  DecisionTreeClassifier,
  DummyClassifier,
  LogisticRegression,
} from '../index.js';

it.each(['sigmoid', 'isotonic'] as const)(
  "%s calibration removes a memorising tree's certainty about noise",
  (method) => {
    const data = labelled({ x: normals(1000, 1), z: normals(1000, 2) }, normals(1000, 3).map(Math.sign));
    const model = new CalibratedClassifier({ estimator: new DecisionTreeClassifier(), method }).fit(data);
    expectClose(model.predictProba(data.X).column('1'), Array(1000).fill(0.5), 0.06);
  },
);

it('recovers the true probabilities from an over-penalised model', () => {
  const x = normals(5000, 1);
  const random = new Random(2);
  const data = labelled(
    { x },
    x.map((value) => Number(random.float() < 1 / (1 + Math.exp(-2 * value)))),
  );
  const model = new CalibratedClassifier({ estimator: new LogisticRegression({ C: 0.003 }) }).fit(data);
  expect(model.model.predictProba({ x: [1] }).column('1')[0]).toBeLessThan(0.82);
  expectClose(model.predictProba({ x: [-1, 0, 1] }).column('1'), [0.119, 0.5, 0.881], 0.035);
});

it("lowers AdaBoost's held-out log-loss on three classes", () => {
  const test = sample(2000, 2, 'ternary');
  const model = new CalibratedClassifier({ estimator: new AdaBoostClassifier() }).fit(sample(1000, 1, 'ternary'));
  const [after, before] = [model, model.model].map((fitted) => {
    const probabilities = fitted.predictProba(test.X);
    return -mean(test.y.map((y, row) => Math.log(probabilities.column(String(y))[row])));
  });
  expect(after).toBeLessThan(before - 0.05);
});

it('never reverses the order of the probabilities', () => {
  const y = Array.from({ length: 100 }, (_, row) => Number(row < 50));
  const { curves } = new CalibratedClassifier({ estimator: new DummyClassifier() }).fit(labelled({ y }, y)).state;
  expect(curves).toMatchObject([{ slope: 0 }, { slope: 0 }]);
});

it('says so when purging empties a training set', () => {
  expect(() => new CalibratedClassifier().fit(sample(20, 1, 'binary', 50))).toThrow('no training rows');
});
