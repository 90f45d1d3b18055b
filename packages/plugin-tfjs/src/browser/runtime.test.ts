import * as vite from 'vite';
import { expect, test } from 'vitest';
import { resultInBrowser } from '../../../../test/bundled-page.js';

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
