import { loadModel, saveModel } from '@afml/core';
import plugin, { components, MlpClassifier, MlpRegressor } from '@afml/plugin-tfjs';
import { conformanceChecks } from '@afml/plugins';
import { beforeAll, describe, expect, test } from 'vitest';
import { explained, labelledBy, rowsOf, runModule, sameSign, shareEqual } from '../../../../test/model-samples.js';
import { backends, hasBinding } from '../fixtures/binding.js';
import { tf } from '../fixtures/tf.js';

const cycle = (values: number[], length = 400) => Array.from({ length }, (_, row) => values[row % values.length]);

describe('the plugin', () => {
  for (const { title, run } of conformanceChecks(plugin)) test(title, run);
});

describe.skipIf(!hasBinding)('on the native binding', () => {
  for (const { title, run } of conformanceChecks(new MlpClassifier({ backend: 'node', maxIter: 15 }))) test(title, run);
});

for (const { name, absent } of backends) {
  describe.skipIf(absent)(`on tfjs-${name}`, () => {
    const classifier = new MlpClassifier({ backend: name, maxIter: 40 });
    beforeAll(() => classifier.ready());

    test('the classifier learns an interaction, and says where it trained', () => {
      const model = classifier.fit(labelledBy(sameSign, 1000));
      const unseen = labelledBy(sameSign, 500, 2);
      expect(shareEqual(model.predict(unseen.X), unseen.y)).toBeGreaterThan(0.93);
      expect(model.backend).toBe(`tfjs-${name}`);
    });

    test('the regressor learns a target of basis points from features far from zero', async () => {
      const [data, unseen] = [1, 2].map((seed) => {
        const plain = labelledBy((a, b) => 1e-4 * a * b, 1000, seed);
        return plain.withFeatures({
          a: plain.X.column('a').map((value) => value + 1e9),
          b: plain.X.column('b').map((value) => value * 1e-9),
          constant: cycle([0.1], 1000),
        });
      });
      const model = await new MlpRegressor({ backend: name, maxIter: 40 }).fitAsync(data);
      expect(explained(model.predict(unseen.X), unseen.y)).toBeGreaterThan(0.95);
    });

    test('no tensor is left by a fit that finishes, diverges or is cancelled', async () => {
      const data = labelledBy(sameSign, 300);
      const before = tf.memory().numTensors;
      classifier.with({ maxIter: 3 }).fit(data).predict(data.X);
      expect(() => classifier.with({ alpha: 1e300 }).fit(data)).toThrow(/diverged/);
      const controller = new AbortController();
      await expect(
        classifier.fitAsync(data, { signal: controller.signal, onProgress: () => controller.abort() }),
      ).rejects.toMatchObject({ code: 'cancelled' });
      expect(tf.memory().numTensors).toBe(before);
    });
  });
}

describe('with the default backend', () => {
  const classifier = new MlpClassifier();
  beforeAll(() => classifier.ready());

  test('probabilities and means follow the weights', () => {
    const data = rowsOf({ x: cycle([0, 0, 1, 1]) }, cycle([0, 1]), { weight: cycle([1, 3, 4, 1]) });
    const options = { earlyStopping: false, batchSize: 400, maxIter: 150 };
    const expected = [expect.closeTo(0.75, 2), expect.closeTo(0.2, 2)];
    expect([
      ...classifier
        .with(options)
        .fit(data)
        .predictProba({ x: [0, 1] })
        .column('1'),
    ]).toEqual(expected);
    expect([...new MlpRegressor(options).fit(data).predict({ x: [0, 1] })]).toEqual(expected);
  });

  test('a row without weight might as well be absent', () => {
    const data = labelledBy(sameSign, 400);
    const short = classifier.with({ maxIter: 3 });
    const even = Array.from({ length: 200 }, (_, half) => 2 * half);
    expect(short.fit(data.withWeight(cycle([1, 0]))).state).toEqual(short.fit(data.take(even)).state);
  });

  test('on noise it stops early and stays near the base rate, where it would otherwise memorise', () => {
    const data = labelledBy((_a, _b, random) => random.int(2), 300);
    const boldness = (model: ReturnType<typeof classifier.fit>) =>
      Math.max(
        ...model
          .predictProba(data.X)
          .column('1')
          .map((value) => Math.abs(value - 0.5)),
      );
    const stopped = classifier.fit(data);
    expect(stopped.validationLoss.length).toBeLessThan(40);
    expect(boldness(stopped)).toBeLessThan(0.2);
    expect(boldness(classifier.with({ earlyStopping: false }).fit(data))).toBeGreaterThan(0.45);
  });

  test('the model that is kept is the one with the least held-out loss', () => {
    const data = labelledBy((a, b, random) => Math.sign(a * b + random.normal()), 500);
    const model = classifier.fit(data);
    const held = data.take(Array.from({ length: 100 }, (_, row) => 400 + row));
    const probabilities = model.predictProba(held.X);
    const loss = held.y.reduce((sum, label, row) => sum - Math.log(probabilities.column(String(label))[row]), 0) / 100;
    expect(model.bestIteration).toBeLessThan(model.validationLoss.length - 1);
    expect(loss).toBeCloseTo(Math.min(...model.validationLoss), 5);
  });

  test('the seed fixes the model, in fitAsync too', async () => {
    const data = labelledBy(sameSign, 300);
    const seeded = (seed: number) => classifier.with({ maxIter: 3, earlyStopping: false, seed });
    expect((await seeded(1).fitAsync(data)).state).toEqual(seeded(1).fit(data).state);
    expect(seeded(1).fit(data).state).not.toEqual(seeded(2).fit(data).state);
  });

  test('it takes several classes, and gives none to one that it never saw', () => {
    const data = rowsOf({ x: cycle([0, 1, 2, 3]) }, cycle([-1, 0, 1, 2]), { weight: cycle([1, 1, 0, 1]) });
    const model = classifier.with({ maxIter: 30 }).fit(data);
    expect([...model.predict({ x: [0, 1, 3] })]).toEqual([-1, 0, 2]);
    expect(model.predictProba({ x: [2] }).column('1')[0]).toBe(0);
    expect(
      classifier
        .fit(data.withWeight(cycle([1, 0, 0, 0])))
        .predictProba({ x: [2] })
        .column('-1')[0],
    ).toBe(1);
  });

  test('a saved model predicts the same, bit for bit, a row at a time', () => {
    const data = labelledBy(sameSign, 300);
    const model = classifier.with({ maxIter: 10 }).fit(data);
    const loaded = loadModel<typeof model>(saveModel(model), components);
    expect(loaded.predictProba(data.X.take([7])).column('1')[0]).toBe(model.predictProba(data.X).column('1')[7]);
  });

  test('it refuses missing values, no features, unused settings and an absent backend', async () => {
    expect(() => classifier.fit(rowsOf({ x: [1, NaN] }, [0, 1]))).toThrow(/imputer/);
    expect(() => classifier.fit(rowsOf([[], []], [0, 1]))).toThrow(/no features/);
    expect(() => new MlpClassifier({ earlyStopping: false, tol: 0.1 })).toThrow(/tol.*earlyStopping/);
    await expect(new MlpClassifier({ backend: 'node-gpu' }).ready()).rejects.toThrow(/npm install/);
  });

  test('fitting before ready() says what to do', () => {
    const source = `import { dataset } from '@afml/core';
      import { MlpClassifier } from '@afml/plugin-tfjs';
      new MlpClassifier().fit(dataset({ X: { x: [0, 1] }, y: [0, 1], t0: [0, 1], t1: [0, 1] }));`;
    expect(runModule(source, new URL('.', import.meta.url)).stderr).toContain('Await component.ready() first');
  });
});
