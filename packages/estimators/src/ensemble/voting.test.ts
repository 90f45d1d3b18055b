import { defineRegressor } from '@afml/core';
import { InverseVariance } from '@afml/portfolio';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { expectClose, labelled, outputs, sample } from '../fixtures/samples.js';
import {
  DecisionTreeClassifier,
  DummyClassifier,
  LogisticRegression,
  VotingClassifier,
  VotingRegressor,
} from '../index.js';

const data = sample(300, 1, 'ternary');
const estimators = { linear: new LogisticRegression(), prior: new DummyClassifier() };

const Column = defineRegressor({
  id: 'column',
  version: 1,
  schema: z.strictObject({ name: z.string() }),
  fit: () => null,
  predict: (_state, X, { options }) => X.column(options.name),
});

it('averages probabilities by the given weights, matched by name', () => {
  const model = new VotingClassifier({ estimators, weights: { prior: 1, linear: 3 } }).fit(data);
  const [linear, prior] = Object.values(estimators).map((estimator) => outputs(estimator.fit(data), data.X));
  expect(model.weights).toEqual({ linear: 0.75, prior: 0.25 });
  expectClose(
    outputs(model, data.X),
    linear.map((p, i) => 0.75 * p + 0.25 * prior[i]),
  );
});

it("gives an allocator the members' squared errors, bias included", () => {
  const errors = labelled(
    { noisy: [1, -1, 1, -1, 1], biased: [2, 2, 2, 2, 2], exact: [0, 0, 0, 0, 0] },
    [0, 0, 0, 0, 0],
  );
  const weigh = (names: string[]) =>
    new VotingRegressor({
      estimators: Object.fromEntries(names.map((name) => [name, new Column({ name })])),
      weights: new InverseVariance(),
    }).fit(errors).weights;
  expectClose(Object.values(weigh(['noisy', 'biased'])), [0.8, 0.2]);
  expect(weigh(['noisy', 'exact'])).toEqual({ noisy: 0, exact: 1 });
});

it('judges members out of sample, so a tree that memorises gets less', () => {
  const members = { linear: estimators.linear, tree: new DecisionTreeClassifier() };
  const { weights } = new VotingClassifier({ estimators: members, weights: new InverseVariance() }).fit(data);
  expect(weights.tree).toBeLessThan(0.45);
});

it('is tuned by the name of a member', () => {
  const voting = new VotingClassifier({ estimators });
  const tuned = voting.with({ estimators: { linear: { C: 5 } } }).options.estimators;
  expect(tuned).toMatchObject({ linear: { options: { C: 5 } }, prior: { id: 'dummy-classifier' } });
  expect(() => voting.with({ estimators: { liner: { C: 5 } } })).toThrow('estimators.liner');
});

it('refuses weights that miss a member, and fold options that would do nothing', () => {
  expect(() => new VotingClassifier({ estimators, weights: { linear: 1 } })).toThrow('linear, prior');
  expect(() => new VotingClassifier({ estimators, weights: { linear: 0, prior: 0 } })).toThrow('not all of them zero');
  expect(() => new VotingClassifier({ estimators, nSplits: 3 })).toThrow('apply only');
  expect(() => new VotingClassifier({ estimators: {} })).toThrow('at least one');
});
