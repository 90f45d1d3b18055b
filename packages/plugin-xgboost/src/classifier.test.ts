import { frame, loadModel, Random, saveModel } from '@afml/core';
import { conformanceChecks } from '@afml/plugins';
import plugin, { components, XgboostClassifier } from '@afml/plugin-xgboost';
import { describe, expect, test } from 'vitest';
import { labelledBy, rowsOf, sameSign, shareEqual } from '../../../test/model-samples.js';

const classifier = await new XgboostClassifier({ nEstimators: 30 }).ready();
const cycle = (values: number[], length = 300) => Array.from({ length }, (_, row) => values[row % values.length]);

describe('the plugin', () => {
  for (const { title, run } of conformanceChecks(plugin)) test(title, run);
});

test('one stump takes the Newton step of the paper', () => {
  const data = rowsOf({ x: cycle([0, 0, 0, 0, 1, 1, 1, 1], 80) }, cycle([0, 0, 0, 1, 1, 1, 1, 1], 80));
  const model = classifier.with({ nEstimators: 1, maxDepth: 1, learningRate: 0.5, regLambda: 2 }).fit(data);
  const base = 5 / 8;
  const expected = [10, 40].map((ones) => {
    const step = (ones - 40 * base) / (40 * base * (1 - base) + 2);
    return expect.closeTo(1 / (1 + ((1 - base) / base) * Math.exp(-0.5 * step)), 6);
  });
  expect([...model.predictProba({ x: [0, 1] }).column('1')]).toEqual(expected);
});

describe.each(['hist', 'exact'] as const)('with the %s method', (treeMethod) => {
  const method = classifier.with({ treeMethod });

  test('it learns an interaction, and gives noise little importance', () => {
    const model = method.fit(labelledBy(sameSign, 1500));
    const unseen = labelledBy(sameSign, 500, 2);
    expect(shareEqual(model.predict(unseen.X), unseen.y)).toBeGreaterThan(0.95);
    const [a, b, noise] = model.importances()?.members[0] ?? [];
    expect(a + b + noise).toBeCloseTo(1, 12);
    expect(noise).toBeLessThan(0.05);
  });

  test('−1 is a value, and NaN is missing', () => {
    const model = method.fit(rowsOf({ side: cycle([-1, NaN, 1, -2]) }, cycle([10, 20, 30, 40])));
    expect([...model.predict({ side: [-1, NaN, 1, -2, -1.1, -0.9] })]).toEqual([10, 20, 30, 40, 10, 10]);
  });

  test('it tells apart values that float32 cannot hold', () => {
    for (const values of [
      [1.7e12, 1.7e12 + 1],
      [1e300, 2e300],
      [1e-300, 2e-300],
      [1, 1 + 2 ** -52],
    ]) {
      expect([...method.fit(rowsOf({ x: cycle(values) }, cycle([0, 1]))).predict({ x: values })]).toEqual([0, 1]);
    }
  });

  test('constant and empty columns are harmless', () => {
    const X = { empty: cycle([NaN]), constant: cycle([-1]), x: cycle([1, 2]) };
    const model = method.with({ colsampleBytree: 0.01 }).fit(rowsOf(X, cycle([0, 1])));
    expect([...model.predict(X)]).toEqual(cycle([0, 1]));
    expect([...(model.importances()?.members[0] ?? [])]).toEqual([0, 0, 1]);
    const blind = method.fit(rowsOf({ empty: X.empty }, cycle([0, 1, 1])));
    expect(blind.predictProba({ empty: [5] }).column('1')[0]).toBeCloseTo(2 / 3, 12);
  });

  test('tiny and sparse samples give probabilities under any options', () => {
    const random = new Random(3);
    for (let seed = 0; seed < 40; seed++) {
      const length = 1 + random.int(30);
      const column = (missing = random.float()) =>
        Array.from({ length }, () => (random.float() < missing ? NaN : random.int(4) - 2));
      const data = rowsOf(
        { a: column(), b: column(), c: column() },
        Array.from({ length }, () => random.int(3)),
      );
      const options = {
        subsample: random.float(),
        colsampleBytree: random.float(),
        minChildWeight: random.int(2),
        regLambda: random.int(2),
      };
      const maxBin = treeMethod === 'hist' ? 2 + random.int(3) : undefined;
      const { columns } = method
        .with({ ...options, maxBin, nEstimators: 3, seed })
        .fit(data)
        .predictProba(data.X);
      for (let row = 0; row < length; row++)
        expect(columns.reduce((sum, values) => sum + values[row], 0)).toBeCloseTo(1, 12);
    }
  });
});

test('probabilities follow the weights', () => {
  const data = rowsOf({ x: cycle([0, 0, 1, 1], 2000) }, cycle([0, 1], 2000), { weight: cycle([1, 3, 4, 1], 2000) });
  const probabilities = classifier
    .with({ nEstimators: 100 })
    .fit(data)
    .predictProba({ x: [0, 1] });
  expect([...probabilities.column('1')].map((value) => Math.round(20 * value))).toEqual([15, 4]);
});

test('a row without weight might as well be absent', () => {
  const data = labelledBy(sameSign, 400);
  const even = Array.from({ length: 200 }, (_, half) => 2 * half);
  expect(classifier.fit(data.withWeight(cycle([1, 0], 400))).state).toEqual(classifier.fit(data.take(even)).state);
});

test('every row trains unless subsample says otherwise, so the seed matters only then', () => {
  const data = labelledBy(sameSign, 300);
  const stateOf = (options: object) => classifier.with({ nEstimators: 3, ...options }).fit(data).state;
  expect(stateOf({ seed: 1 })).toEqual(stateOf({ seed: 2 }));
  expect(stateOf({ seed: 1, subsample: 0.5 })).not.toEqual(stateOf({ seed: 2, subsample: 0.5 }));
});

test.each([
  { maxDepth: 2 },
  { minChildWeight: 20 },
  { gamma: 5 },
  { regAlpha: 1 },
  { maxBin: 4 },
  { colsampleBytree: 0.5 },
])('%o reaches the library', (option) => {
  const data = labelledBy(sameSign, 300);
  const few = classifier.with({ nEstimators: 3 });
  expect(few.with(option).fit(data).predictProba(data.X)).not.toEqual(few.fit(data).predictProba(data.X));
});

test('a class that the training rows lack has a probability of 0', () => {
  const data = rowsOf({ x: cycle([0, 1, 2]) }, cycle([-1, 0, 1]));
  const probabilitiesOn = (rows: number[]) =>
    classifier
      .fit(data.take(rows))
      .predictProba({ x: [2] })
      .columns.map(([value]) => value);
  expect(probabilitiesOn(cycle([0, 2]))).toEqual([expect.closeTo(0, 1), 0, expect.closeTo(1, 1)]);
  expect(probabilitiesOn([1, 4])).toEqual([0, 1, 0]);
});

test('a saved model predicts the same, with missing values too', () => {
  const model = classifier.fit(labelledBy((a, b) => Math.round(Math.tanh(a * b)), 300));
  const X = frame({ a: [1, NaN], b: [-1, 2], noise: [NaN, 0] });
  expect(loadModel<typeof model>(saveModel(model), components).predictProba(X)).toEqual(model.predictProba(X));
});

test('fitAsync gives the same model, reports each round and can be cancelled', async () => {
  const data = labelledBy(sameSign, 200);
  const rounds: number[] = [];
  const model = await classifier.fitAsync(data, { onProgress: ({ done }) => rounds.push(done) });
  expect(model.state).toEqual(classifier.fit(data).state);
  expect(rounds).toHaveLength(30);
  const controller = new AbortController();
  await expect(
    classifier.fitAsync(data, { signal: controller.signal, onProgress: () => controller.abort() }),
  ).rejects.toMatchObject({ code: 'cancelled' });
});

test('it refuses bins without the hist method', () => {
  expect(() => new XgboostClassifier({ treeMethod: 'exact', maxBin: 16 })).toThrow(/maxBin.*hist/);
});
