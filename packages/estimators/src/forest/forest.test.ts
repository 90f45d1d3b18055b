import { type Classifier, Random } from '@afml/core';
import { correlation, mean, sum } from '@afml/core/stats';
// By path, because cv's tests depend on this package and the build allows no cycle.
import { Accuracy, crossValidate, PurgedKFold } from '../../../cv/dist/index.js';
import { describe, expect, it } from 'vitest';
import { expectClose, labelled, normals, sample } from '../fixtures/samples.js';
import * as afml from '../index.js';

const { DecisionTreeClassifier, DecisionTreeRegressor, RandomForestClassifier, RandomForestRegressor } = afml;

describe('a tree', () => {
  it('learns exclusive or, whose first cut gains nothing', () => {
    const data = labelled({ a: [0, 0, 1, 1], b: [0, 1, 0, 1] }, [0, 1, 1, 0]);
    expect(new DecisionTreeClassifier().fit(data).predict(data.X)).toEqual(data.y);
  });

  it('predicts weighted class shares, times the class weights', () => {
    const data = labelled({ x: [0, 0, 0] }, [0, 0, 1], { weight: [1, 2, 1] });
    const share = (tree: Classifier) =>
      tree
        .fit(data)
        .predictProba({ x: [0] })
        .column('1')[0];
    const trees = (['none', 'balanced', { 1: 9 }] as const).map(
      (classWeight) => new DecisionTreeClassifier({ classWeight }),
    );
    expectClose(trees.map(share), [0.25, 0.5, 0.75]);
    expect(() => share(new DecisionTreeClassifier({ classWeight: { 2: 1 } }))).toThrow('no class "2"');
    expect(() => share(new DecisionTreeClassifier({ classWeight: { 0: 0, 1: 0 } }))).toThrow('weight of zero');
  });

  it('keeps to its limits on depth, rows and weight', () => {
    const data = sample(500, 1, 'value');
    const leaves = (options: ConstructorParameters<typeof DecisionTreeRegressor>[0], amounts: Float64Array) => {
      const predicted = new DecisionTreeRegressor(options).fit(data).predict(data.X);
      return [...new Set(predicted)].map((value) => sum(amounts.filter((_, row) => predicted[row] === value)));
    };
    const ones = data.y.map(() => 1);
    expect(leaves({ maxDepth: 3 }, ones)).toHaveLength(8);
    expect(leaves({ minSamplesSplit: 500 }, ones)).toHaveLength(2);
    expect(leaves({ maxBins: 2 }, ones).length).toBeLessThanOrEqual(2 ** 6);
    expect(Math.min(...leaves({ minSamplesLeaf: 17 }, ones))).toBe(17);
    expect(Math.min(...leaves({ minWeightFractionLeaf: 0.1 }, data.sampleWeights()))).toBeGreaterThanOrEqual(50);
  });

  it('looks past constant features when it draws only one', () => {
    const data = labelled({ a: [1, 1], b: [2, 2], c: [0, 1], d: [NaN, NaN] }, [0, 1]);
    for (let seed = 0; seed < 10; seed++) {
      expect(new DecisionTreeClassifier({ maxFeatures: 1, seed }).fit(data).predict(data.X)).toEqual(data.y);
    }
  });

  it('resolves small differences in a large target', () => {
    const data = labelled({ x: [0, 1, 2, 3] }, [1e9, 1e9, 1e9 + 1e-3, 1e9 + 1e-3]);
    expectClose(new DecisionTreeRegressor({ maxDepth: 1 }).fit(data).predict(data.X), data.y, 1e-6);
  });
});

describe.each([
  ['a tree', new DecisionTreeClassifier({ maxDepth: 1 })],
  ['boosting', new afml.HistGradientBoostingClassifier({ maxLeafNodes: 2, minSamplesLeaf: 1, maxIter: 20 })],
])('%s sends missing values', (_, estimator) => {
  it.each([
    ['with the low values', [1, 2, 3, 4, 5, NaN], [1, 1, 0, 0, 0, 1], [1, 0, 1]],
    ['with the high values', [1, 2, 3, 4, 5, NaN], [0, 0, 0, 1, 1, 1], [0, 1, 1]],
    ['apart from all others', [1, 2, 3, 4, NaN, NaN], [0, 0, 0, 0, 1, 1], [0, 0, 1]],
    ['with the majority if it saw none', [1, 2, 3, 4, 5, 6], [0, 0, 1, 1, 1, 1], [0, 1, 1]],
  ])('%s', (_, x, y, expected) => {
    expect([...estimator.fit(labelled({ x }, y)).predict({ x: [-1e300, 1e300, NaN] })]).toEqual(expected);
  });
});

describe('a forest', () => {
  it('predicts a row the same alone as among thousands, some with missing values', () => {
    const model = new RandomForestRegressor({ nEstimators: 5 }).fit(sample(400, 1, 'value'));
    const { X } = sample(12_001, 2, 'value');
    X.columns[0].fill(NaN, 6000, 6100);
    const together = model.predict(X);
    for (const row of [0, 5461, 5462, 5999, 6050, 12_000]) expect(model.predict(X.take([row]))[0]).toBe(together[row]);
  });

  it('sizes its bags by average uniqueness, within each instrument', () => {
    const t0 = Array.from({ length: 100 }, (_, row) => Math.floor(row / 4));
    const bagSize = (instrument?: number[]) =>
      new RandomForestClassifier({ nEstimators: 1 }).fit(
        labelled(
          { t0 },
          t0.map((t) => t % 2),
          { t0, t1: t0, instrument },
        ),
      ).bagSize;
    expect(bagSize()).toBe(25);
    expect(bagSize(t0.map((_, row) => row % 2))).toBe(50);
  });

  it.each([
    ['sequential', 2 / 5],
    ['standard', 5 / 9],
    ['none', 1 / 3],
  ] as const)('draws two labels of one span at the right rate when the bootstrap is %s', (bootstrap, rate) => {
    const data = labelled({ x: [0, 0, 0] }, [0, 0, 1], { t0: [0, 0, 4], t1: [3, 3, 5] });
    const { trees } = new RandomForestClassifier({ nEstimators: 10_000, maxSamples: 2, bootstrap }).fit(data).state;
    expect(Math.abs(mean(trees.map((tree) => Number(tree.value[0] !== 0.5))) - rate)).toBeLessThan(0.02);
  });

  it('balances the classes within each bag on request', () => {
    const y = Array.from({ length: 200 }, (_, row) => Number(row % 5 === 0));
    const model = new RandomForestClassifier({ classWeight: 'balancedSubsample' }).fit(
      labelled({ x: y.map(() => 0) }, y),
    );
    expect(model.predictProba({ x: [0] }).column('1')[0]).toBeCloseTo(0.5, 12);
  });

  it('has no out-of-bag score, and scores as chance on near copies of noise', async () => {
    const random = new Random(1);
    const originals = Array.from({ length: 100 }, () => ({
      x: [random.normal(), random.normal(), random.normal()],
      y: random.int(2),
    }));
    const rows = originals.flatMap(({ x, y }, time) =>
      Array.from({ length: 10 }, () => ({ x: x.map((v) => v + 0.01 * random.normal()), y, time })),
    );
    const t0 = rows.map(({ time }) => time);
    const data = labelled(
      rows.map(({ x }) => x),
      rows.map(({ y }) => y),
      { t0, t1: t0 },
    );
    const forest = new RandomForestClassifier({ nEstimators: 50 });
    expect(() => forest.with({ oobScore: true } as never)).toThrow('no such option');
    const scores = await crossValidate(forest, data, { cv: new PurgedKFold(), scoring: new Accuracy() });
    expect(Math.abs(scores.mean - 0.5)).toBeLessThan(0.15);
  });

  it('gives each tree importances that sum to 1 and favour the informative feature', () => {
    const signal = normals(500, 1);
    const data = labelled({ noise: normals(500, 2), signal }, signal.map(Math.sign));
    const members = new RandomForestClassifier({ nEstimators: 30 }).fit(data).importances()?.members ?? [];
    expectClose(members.map(sum), Array(30).fill(1));
    expect(mean(members.map((shares) => shares[1]))).toBeGreaterThan(0.9);
  });

  it('reports the mean of the pairwise correlations of its trees', () => {
    const data = sample(200, 1, 'value');
    const forest = new RandomForestRegressor({ nEstimators: 3 });
    const model = forest.fit(data);
    const [a, b, c] = model.state.trees.map((tree) =>
      forest.restore({ ...model.fitted, state: { trees: [tree] } }).predict(data.X),
    );
    expect(model.memberCorrelation(data.X)).toBeCloseTo(
      mean([correlation(a, b), correlation(a, c), correlation(b, c)]),
      12,
    );
    expect(() => model.memberCorrelation(data.X.take([0]))).toThrow('two members');
  });
});
