import * as vite from 'vite';
import { expect, test } from 'vitest';
import { resultInBrowser } from '../../../../test/bundled-page.js';
import { SOFTWARE_GPU } from '../../../../test/chromium.js';

test('WASM multiplies and trains in a page that Vite has bundled, where the native backend is an error', async () => {
  const source = `import { dataset } from '@afml/core';
    import { MlpClassifier, tfjsBackend } from './plugin/index.js';
    const t0 = Array.from({ length: 100 }, (_, row) => row);
    const y = t0.map((row) => (row % 2 ? 1 : -1));
    const model = await new MlpClassifier({ maxIter: 20 }).fitAsync(dataset({ X: { side: y }, y, t0, t1: t0 }));
    const productOn = async (backend) => (await (await tfjsBackend({ backend })).products([[1, 2]], [[3, 4]]))[0][0];
    window.result = {
      predicted: [...model.predict({ side: [1, -1] })],
      products: [await productOn('wasm'), await productOn('auto')],
      native: await productOn('node').catch((error) => error.code),
    };`;
  expect(await resultInBrowser(vite, new URL('../..', import.meta.url), source)).toEqual({
    predicted: [1, -1],
    products: [11, 11],
    native: 'unavailable',
  });
});

test('WebGPU and WebGL multiply small integers exactly, in shapes that reach each kernel, and a network avoids WebGPU', async () => {
  const source = `import { dataset, Random } from '@afml/core';
    import { MlpClassifier, tfjsBackend } from './plugin/index.js';
    const random = new Random(1);
    const vectors = (count, terms) => Array.from({ length: count }, () => Float64Array.from({ length: terms }, () => random.int(9) - 4));
    const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    const wrong = {};
    for (const name of ['auto', 'webgl']) {
      const backend = await tfjsBackend({ backend: name });
      wrong[backend.name] = [];
      for (const [rows, columns, terms] of [[3, 5, 7], [20, 20, 400], [60, 60, 2520], [1, 600, 3000], [160, 160, 64], [161, 131, 33]]) {
        const left = vectors(rows, terms);
        const right = rows === columns ? left : vectors(columns, terms);
        const result = await backend.products(left, right);
        if (left.some((a, i) => right.some((b, j) => result[i][j] !== dot(a, b)))) wrong[backend.name].push([rows, columns, terms]);
      }
    }
    const t0 = Array.from({ length: 100 }, (_, row) => row);
    const y = t0.map((row) => (row % 2 ? 1 : -1));
    const model = await new MlpClassifier({ backend: 'auto', maxIter: 5 }).fitAsync(dataset({ X: { side: y }, y, t0, t1: t0 }));
    window.result = { wrong, trainedOn: model.backend, predicted: [...model.predict({ side: [1, -1] })] };`;
  expect(await resultInBrowser(vite, new URL('../..', import.meta.url), source, SOFTWARE_GPU)).toEqual({
    wrong: { 'tfjs-webgpu': [], 'tfjs-webgl': [] },
    trainedOn: 'tfjs-webgl',
    predicted: [1, -1],
  });
});
