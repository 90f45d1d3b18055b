import { expect, test } from 'vitest';
import { deriveSeed, Random } from './random.js';

const meanOf = (count, draw) =>
  Array.from({ length: count }, (_, index) => draw(index)).reduce((a, b) => a + b) / count;

test('the first draws of neighbouring seeds are spread like uniforms', () => {
  expect(meanOf(10_000, (seed) => new Random(seed).float())).toBeCloseTo(0.5, 1.7);
  expect(meanOf(10_000, (seed) => new Random(seed).float() * new Random(seed + 1).float())).toBeCloseTo(0.25, 1.7);
});

test('normal draws have variance 1 and kurtosis 3', () => {
  const random = new Random(1);
  expect(meanOf(200_000, () => random.normal() ** 2)).toBeCloseTo(1, 1.7);
  expect(meanOf(200_000, () => random.normal() ** 4)).toBeCloseTo(3, 0.8);
});

test('all six orders of three items are equally likely', () => {
  const random = new Random(2);
  const counts = {};
  for (let draw = 0; draw < 60_000; draw++) {
    const order = random.shuffle([0, 1, 2]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.round(count / 1000))).toEqual([10, 10, 10, 10, 10, 10]);
});

test('a derived seed depends on every part of the identity, and on their order', () => {
  const seeds = [
    deriveSeed(0, 1, 2),
    deriveSeed(0, 2, 1),
    deriveSeed(1, 1, 2),
    deriveSeed(0, '1', '2'),
    deriveSeed(0, '12'),
    deriveSeed(2 ** 32, 1, 2),
  ];
  expect(new Set(seeds).size).toBe(6);
  expect(seeds.every(Number.isSafeInteger)).toBe(true);
});
