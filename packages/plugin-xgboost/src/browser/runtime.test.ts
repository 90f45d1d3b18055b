import * as vite from 'vite';
import { expect, test } from 'vitest';
import { resultInBrowser } from '../../../../test/bundled-page.js';

test('it trains in a page that Vite has bundled', async () => {
  const source = `import { dataset } from '@afml/core';
    import { XgboostClassifier } from './plugin/index.js';
    const t0 = Array.from({ length: 100 }, (_, row) => row);
    const y = t0.map((row) => (row % 2 ? 1 : -1));
    const model = await new XgboostClassifier().fitAsync(dataset({ X: { side: y }, y, t0, t1: t0 }));
    window.result = [...model.predict({ side: [1, -1] })];`;
  expect(await resultInBrowser(vite, new URL('../..', import.meta.url), source)).toEqual([1, -1]);
});
