import { type Classifier, type Dataset, defineIndicator, inlineExecutor, Pipeline } from '@afml/core';
import { mean } from '@afml/core/stats';
// By path, because cv's tests depend on this package and the build allows no cycle.
import { Accuracy, crossValidate, PurgedKFold } from '../../../cv/dist/index.js';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { recording } from '../fixtures/recording.js';
import { expectClose, labelled, normals } from '../fixtures/samples.js';
import { DecisionTreeClassifier, DummyClassifier, MetaLabeler } from '../index.js';

type Options = NonNullable<ConstructorParameters<typeof MetaLabeler>[0]>;

function trainingSet(data: Dataset, options: Options = {}): Dataset {
  const { seen, classifier } = recording();
  new MetaLabeler({ ...options, model: classifier }).fit(data);
  return seen[0];
}

const Rule = defineIndicator({
  id: 'rule',
  version: 1,
  schema: z.strictObject({}),
  outputs: () => ['call'],
  init: () => ({}),
  step: (_state, bars) => bars.close.map(Math.sign),
});

describe('the meta-labels', () => {
  it("come from a fitted primary's out-of-sample calls", () => {
    const data = labelled({ x: [0, 1, 2, 3, 4, 5, 6, 7] }, [1, -1, 1, -1, 1, -1, 1, -1]);
    const bets = trainingSet(data, { primary: new DecisionTreeClassifier(), nSplits: 2 });
    expect([...bets.y]).toEqual([1, 0, 1, 0, 0, 1, 0, 1]);
    expect([...bets.X.column('primarySide')]).toEqual([1, 1, 1, 1, -1, -1, -1, -1]);
  });

  it('are picked from the return of the side that was called', () => {
    const returns = { longReturn: [0.02, -0.01, -0.01, -0.01], shortReturn: [-0.01, -0.01, 0.02, -0.01] };
    const data = labelled({ x: [1, 1, -1, -1] }, [1, -1, -1, -1], returns);
    expect([...trainingSet(data, { primary: recording().classifier, nSplits: 2 }).y]).toEqual([1, 0, 1, 0]);
    expect([...trainingSet(data, { primary: 'x' }).y]).toEqual([1, 0, 1, 0]);
  });

  it('are the labels themselves when those have a side', () => {
    const side = [1, -1, -1, 1];
    expect([...trainingSet(labelled({ side }, [1, 1, 0, 0], { side })).y]).toEqual([1, 1, 0, 0]);
    expect([...trainingSet(labelled({ side }, [1, 1, 0, 0])).y]).toEqual([1, 1, 0, 0]);
  });

  it("compare a rule's call with the direction, and skip rows with no call", () => {
    const bets = trainingSet(labelled({ call: [1, 0, -1, NaN, -1, 1] }, [1, 1, 1, -1, -1, 0]), { primary: new Rule() });
    expect([...bets.t0]).toEqual([0, 2, 4, 5]);
    expect([...bets.y]).toEqual([1, 0, 1, 0]);
  });

  it('are weighted by their uniqueness among the bets alone', () => {
    const spans = { t0: [0, 0, 1, 1], t1: [0, 0, 1, 1], weighting: 'uniqueness' as const };
    const bets = trainingSet(labelled({ call: [1, 0, 1, 1] }, [1, 1, -1, 1], spans), { primary: 'call' });
    expectClose(bets.sampleWeights(), [1.5, 0.75, 0.75]);
  });
});

it('gives the side and the chance of a gain, and no bet where there is no call', () => {
  const data = labelled({ call: [1, 1, -1, -1] }, [1, 1, -1, 1]);
  const model = new MetaLabeler({ primary: 'call', model: new DummyClassifier() }).fit(data);
  const X = { call: [-1, 0, NaN, 1] };
  expect([...model.predictSide(X)]).toEqual([-1, 0, 0, 1]);
  expect([...model.predictProba(X).column('1')]).toEqual([0.75, 0, 0, 0.75]);
  expect([...model.predictProba({ call: [0] }).column('1')]).toEqual([0]);
});

describe('cross-validation scores whether the bets gained', () => {
  // The call is right exactly when `trust` is positive, and says nothing about the direction otherwise.
  const call = normals(400, 1).map(Math.sign);
  const trust = normals(400, 2).map((value) => (value > -0.8 ? 1 : -1));
  const direction = call.map((side, row) => side * trust[row]);
  const sometimes = call.map((side, row) => (row % 3 === 0 ? 0 : side));
  const bothSides = { longReturn: direction, shortReturn: direction.map((move) => -move) };
  const model = new DecisionTreeClassifier();
  const primary = recording().classifier;

  it.each<[string, Classifier, Dataset]>([
    [
      'labels with a side',
      new MetaLabeler({ model }),
      labelled(
        { side: call, trust },
        trust.map((t) => Number(t > 0)),
        { side: call },
      ),
    ],
    [
      'a rule that sometimes abstains',
      new MetaLabeler({ primary: new Rule(), model }),
      labelled({ call: sometimes, trust }, direction),
    ],
    [
      'a pipeline',
      new Pipeline([new MetaLabeler({ primary: 'call', model })]),
      labelled({ call: sometimes, trust }, direction),
    ],
    ['a fitted primary', new MetaLabeler({ primary, model }), labelled({ call, trust }, direction)],
    ['labels for both sides', new MetaLabeler({ primary, model }), labelled({ call, trust }, direction, bothSides)],
  ])('for %s', async (_, estimator, data) => {
    const scores = await crossValidate(estimator, data, {
      cv: new PurgedKFold(),
      scoring: new Accuracy(),
      executor: inlineExecutor,
    });
    expect(scores.mean).toBeCloseTo(1, 12);
  });

  it('and gives rows with no call no credit', async () => {
    const estimator = new MetaLabeler({ primary: 'call', model: new DummyClassifier() });
    const scores = await crossValidate(estimator, labelled({ call: sometimes }, direction), {
      cv: new PurgedKFold(),
      scoring: new Accuracy(),
    });
    expect(scores.mean).toBeCloseTo(mean(trust.filter((_, row) => row % 3 !== 0).map((t) => Number(t > 0))), 2);
  });
});

it('refuses calls and labels that do not fit together', () => {
  const side = [1, -1, 1, -1];
  const sided = labelled(
    { side, other: [1, 1, 1, 1], scaled: [0.7, -1.2, 0.7, -1.2], none: [0, 0, 0, 0] },
    [1, 0, 1, 1],
    { side },
  );
  expect(() => trainingSet(sided, { primary: 'other' })).toThrow('another side');
  expect(() => trainingSet(sided, { primary: 'scaled' })).toThrow('row 0 is 0.7');
  expect(() => trainingSet(sided, { primary: 'none' })).toThrow('no call');
  expect(() => trainingSet(sided, { primary: 'sied' })).toThrow('no such column');
  expect(() => trainingSet(sided, { primary: new DummyClassifier() })).toThrow('Label both sides');
  expect(() => trainingSet(labelled({ call: side }, [1, 0, 1, 1]), { primary: 'call' })).toThrow('short bet');
  expect(() => new MetaLabeler({ nSplits: 3 })).toThrow('apply only');
});
