import { expect, test } from 'vitest';
import { columnsOf, panned, zoomed } from './viewport.js';

test('zooming holds the row under the pointer still, and stops at the whole series', () => {
  expect(zoomed({ from: 100, to: 500 }, 0.5, 0.25, 1000)).toEqual({ from: 150, to: 350 });
  expect(zoomed({ from: 100, to: 500 }, Infinity, 0.25, 1000)).toEqual({ from: 0, to: 1000 });
});

test('panning stops at either end', () => {
  expect(panned({ from: 100, to: 500 }, -1, 1000)).toEqual({ from: 0, to: 400 });
  expect(panned({ from: 100, to: 500 }, Infinity, 1000)).toEqual({ from: 600, to: 1000 });
});

test('a million rows become a column or two a pixel, and a spike of one row survives', () => {
  const values = new Float64Array(1e6).fill(1).fill(NaN, 0, 10);
  values[654_321] = 9;
  const columns = columnsOf(values, values, { from: 0, to: 1e6 }, 900);
  expect(columns.length).toBeLessThan(1800);
  expect(columns.filter(({ high }) => high === 9)).toHaveLength(1);
  expect(columns.every(({ low }) => low === 1)).toBe(true);
});
