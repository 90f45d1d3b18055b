import { expect, it } from 'vitest';
import { normals } from '../fixtures/samples.js';
import { bucketSort } from './bucket-sort.js';

it.each<[string, (value: number) => number]>([
  ['normal', (value) => value],
  ['tied', (value) => Math.round(value) + 9],
  ['constant', () => 1],
  ['far from zero', (value) => 1e15 + value],
  ['heavy-tailed', (value) => Math.exp(100 * value)],
  ['subnormal', (value) => Math.abs(value) * 1e-320],
  ['of a range that overflows', (value) => Math.tanh(value) * Number.MAX_VALUE],
])('sorts values that are %s', (_, shape) => {
  for (const size of [0, 1, 25, 2000]) {
    const values = normals(size, 1).map(shape);
    expect(bucketSort(values.slice())).toEqual(values.sort());
  }
});
