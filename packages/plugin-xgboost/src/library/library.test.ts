import { frame, Random } from '@afml/core';
import { XgboostClassifier } from '@afml/plugin-xgboost';
import { expect, test } from 'vitest';
import { rowsOf, runModule, shareEqual } from '../../../../test/model-samples.js';
import { checkSize } from '../training/options.js';
import { sumLeaves } from '../trees/tree.js';
import { createBooster } from './booster.js';
import { loadLibrary } from './instance.js';
import { readTrees } from './model-format.js';

await loadLibrary();

const inFreshProcess = (source: string) =>
  runModule(
    `import { dataset } from '@afml/core';
    import { XgboostClassifier } from '@afml/plugin-xgboost';
    const t0 = Array.from({ length: 200 }, (_, row) => row);
    const data = dataset({ X: { a: t0.map(Math.sin), b: t0.map(Math.cos) }, y: t0.map((row) => row % 2), t0, t1: t0 });
    const classifier = new XgboostClassifier({ nEstimators: 2 });
    ${source}`,
    new URL('.', import.meta.url),
    ['--expose-gc'],
  );

test('the trees that are read predict what the library’s own wrapper predicts', () => {
  const random = new Random(1);
  const rows = Array.from({ length: 200 }, () => [0, 1, 2].map(() => random.int(20) - 1));
  const labels = rows.map(([a, b]) => (a < 0 ? 30 : a) - Math.abs(b - 9));
  const source = `import loading from 'ml-xgboost';
    const booster = new (await loading)({ iterations: 10, base_score: 0 });
    const rows = ${JSON.stringify(rows)};
    booster.train(rows, ${JSON.stringify(labels)});
    console.log(JSON.stringify({ bytes: booster.toJSON().model, expected: booster.predict(rows) }));`;
  const { bytes, expected } = JSON.parse(runModule(source, new URL('.', import.meta.url)).stdout);
  const [a, b, c] = [0, 1, 2].map((column) => rows.map((row) => (row[column] === -1 ? NaN : row[column])));
  const predictions = sumLeaves(readTrees(Uint8Array.from(bytes)), frame({ a, b, c }));
  expect([...predictions]).toEqual(expected.map((value: number) => expect.closeTo(value, 4)));
});

test('200,000 rows of 20 features train, which is past the library’s stack', async () => {
  const random = new Random(1);
  const columns = Array.from({ length: 20 }, () => new Float64Array(200_000).map(() => random.uint32() % 100));
  const data = rowsOf(
    Object.fromEntries(columns.entries()),
    columns[19].map((value) => Number(value > 49)),
  );
  const model = await new XgboostClassifier({ nEstimators: 2, maxDepth: 2 }).fitAsync(data);
  expect(shareEqual(model.predict(data.X), data.y)).toBe(1);
});

test('more than the library can hold is refused', () => {
  expect(() => checkSize(1e6, 31)).toThrow(expect.objectContaining({ code: 'limit' }));
});

test('a string thrown by the library becomes an error, and the next fit is unharmed', () => {
  const start = (value: number) => createBooster(Float32Array.of(value, 2), Float32Array.of(0, 1), {});
  expect(() => start(NaN)).toThrow(expect.objectContaining({ name: 'AfmlError', cause: expect.any(String) }));
  const booster = start(1);
  booster.addRound();
  expect(readTrees(booster.save())).toHaveLength(1);
});

test('loading and fitting print nothing, and leave no handler or global behind', () => {
  const outcome = inFreshProcess(`
    const footprint = () => JSON.stringify([process.eventNames().map((name) => [name, process.listenerCount(name)]), Object.keys(globalThis)]);
    const before = footprint();
    (await classifier.ready()).fit(data);
    if (footprint() !== before) throw new Error(footprint());`);
  expect(outcome).toEqual({ status: 0, stdout: '', stderr: '' });
});

test('fitting before ready() says what to do', () => {
  expect(inFreshProcess('classifier.fit(data);').stderr).toContain('Await component.ready() first');
});

test('memory does not grow over 200 fits', () => {
  const { stdout } = inFreshProcess(`
    await classifier.ready();
    const heldAfter = (fits) => {
      for (let fit = 0; fit < fits; fit++) classifier.fit(data);
      gc(), gc();
      const { heapUsed, external } = process.memoryUsage();
      return (heapUsed + external) / 2 ** 20;
    };
    console.log(JSON.stringify([heldAfter(10), heldAfter(200)]));`);
  const [before, after] = JSON.parse(stdout);
  // One instance of the library takes 16 MB.
  expect(after - before).toBeLessThan(20);
});
