import { mean } from '@afml/core/stats';
import { expect, it } from 'vitest';
import { expectClose, labelled, sample } from '../fixtures/samples.js';
import * as afml from '../index.js';

it.each([{ maxDepth: 4 }, { minWeightFractionLeaf: 0.07 }])(
  'one full step of gradient boosting is the regression tree of the same %o',
  (limit) => {
    const data = sample(600, 1, 'value');
    data.X.columns[0].fill(NaN, 0, 60);
    const limits = { ...limit, minSamplesLeaf: 7 };
    const boosted = new afml.HistGradientBoostingRegressor({ ...limits, maxIter: 1, learningRate: 1 }).fit(data);
    expectClose(boosted.predict(data.X), new afml.DecisionTreeRegressor(limits).fit(data).predict(data.X), 1e-9);
  },
);

it('gradient boosting takes a shrunk, penalised Newton step from the prior', () => {
  const data = labelled({ x: [0, 0, 1, 1] }, [0, 0, 1, 1]);
  const options = { maxIter: 1, learningRate: 0.3, l2Regularization: 1.5, minSamplesLeaf: 1 };
  const step = (0.3 * (2 * 0.5)) / (2 * 0.25 + 1.5);
  const model = new afml.HistGradientBoostingClassifier(options).fit(data);
  expectClose(model.predictProba({ x: [0, 1] }).column('1'), [1 / (1 + Math.exp(step)), 1 / (1 + Math.exp(-step))]);
});

it('gradient boosting grows no more than maxLeafNodes, whatever the unit of the target', () => {
  const data = sample(500, 1, 'value');
  const estimator = new afml.HistGradientBoostingRegressor({ maxIter: 1, maxLeafNodes: 5 });
  const predicted = estimator.fit(data).predict(data.X);
  const tiny = estimator.fit(data.withTarget(data.y.map((y) => y * 1e-9))).predict(data.X);
  expect(new Set(predicted).size).toBe(5);
  expectClose(
    tiny.map((y) => y * 1e9),
    predicted,
    1e-9,
  );
});

it('minWeightFractionLeaf bounds the weight of a boosted leaf, class weights included, and not its curvature', () => {
  const data = labelled({ x: [0, 1, 2, 3, 4] }, [1, 0, 0, 0, 0], { weight: [2, 1, 1, 3, 3] });
  const rowsBesideFirst = (minWeightFractionLeaf: number, classWeight = {}) => {
    const options = { maxIter: 3, maxDepth: 1, minSamplesLeaf: 1, minWeightFractionLeaf, classWeight };
    const chances = new afml.HistGradientBoostingClassifier(options).fit(data).predictProba(data.X).column('1');
    return chances.filter((chance) => chance === chances[0]).length;
  };
  expect([0.2, 0.21, 0.31, 0.41].map((share) => rowsBesideFirst(share))).toEqual([1, 2, 3, 5]);
  expect(rowsBesideFirst(0.41, { 1: 3 })).toBe(1);
});

it("gradient boosting reads maxFeatures: 1 as scikit-learn's 1.0, and draws for a smaller share", () => {
  const data = sample(300, 1, 'value');
  const predicted = (maxFeatures: number | 'all') =>
    new afml.HistGradientBoostingRegressor({ maxIter: 5, maxFeatures }).fit(data).predict(data.X);
  expect(predicted(1)).toEqual(predicted('all'));
  expect(predicted(0.5)).not.toEqual(predicted('all'));
});

it('boosting reports each round, and stops when cancelled', async () => {
  const controller = new AbortController();
  const rounds: number[] = [];
  const onProgress = ({ done }: { done: number }) => rounds.push(done) === 3 && controller.abort();
  const fitting = new afml.HistGradientBoostingClassifier().fitAsync(sample(200, 1, 'binary'), {
    signal: controller.signal,
    onProgress,
  });
  await expect(fitting).rejects.toMatchObject({ code: 'cancelled' });
  expect(rounds).toEqual([1, 2, 3]);
});

it('AdaBoost stops at a perfect member', () => {
  const model = new afml.AdaBoostClassifier().fit(labelled({ x: [0, 1, 2, 3] }, [0, 0, 1, 1]));
  expect(model.members).toHaveLength(1);
  expect([...model.predict({ x: [0, 3] })]).toEqual([0, 1]);
});

it('AdaBoost.R2 improves on its first member', () => {
  const test = sample(2000, 2, 'value');
  const model = new afml.AdaBoostRegressor().fit(sample(1000, 1, 'value'));
  const [boosted, first] = [model, model.members[0]].map((fitted) =>
    mean(fitted.predict(test.X).map((y, row) => (y - test.y[row]) ** 2)),
  );
  expect(boosted).toBeLessThan(0.95 * first);
});
