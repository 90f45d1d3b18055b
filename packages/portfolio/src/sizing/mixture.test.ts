import { Random } from '@afml/core';
import { expect, it } from 'vitest';
import { mixtureMoments } from './ef3m.js';
import { fitGaussianMixture, MixtureSizer, sizeFromMixture } from './index.js';

const published = { mean1: -2, mean2: 1, deviation1: 2, deviation2: 1, p1: 0.1 };
const publishedMoments = [0.7, 2.6, 0.4, 25, -59.8];
const closeTo = (values: number[], digits: number) => values.map((value) => expect.closeTo(value, digits));

it('reproduces the example of López de Prado and Foreman (2014) in both directions', () => {
  expect(mixtureMoments(published)).toEqual(closeTo(publishedMoments, 12));
  expect(Object.values(fitGaussianMixture(publishedMoments))).toEqual(closeTo(Object.values(published), 6));
});

it('matches all five moments of random mixtures', () => {
  const random = new Random(1);
  for (let run = 0; run < 40; run++) {
    const [a, b, c, d, e] = Array.from({ length: 5 }, () => 0.1 + 0.8 * random.float());
    const moments = mixtureMoments({ mean1: -3 * a, mean2: 3 * b, deviation1: 2 * c, deviation2: 2 * d, p1: e });
    expect(mixtureMoments(fitGaussianMixture(moments))).toEqual(closeTo(moments, 4));
  }
});

it('fits one Gaussian to normal moments, and refuses impossible ones', () => {
  expect(fitGaussianMixture([0, 4, 0, 48, 0])).toMatchObject({ mean1: 0, mean2: 0, deviation1: 2, deviation2: 2 });
  expect(() => fitGaussianMixture([2, 4, 8, 16, 32])).toThrow(/positive variance/);
});

it('sizes by the share of that side which the count has passed', () => {
  const standard = { mean1: 0, mean2: 0, deviation1: 1, deviation2: 1, p1: 0.5 };
  expect([-1, 0, 2].map((count) => sizeFromMixture(count, standard))).toEqual(closeTo([-0.682689, 0, 0.9545], 6));
});

it('holds half a position until it has fitted, then sizes by what it has seen', () => {
  const random = new Random(2);
  const net = Float64Array.from({ length: 2001 }, () => 10 * random.normal()).with(2000, 10);
  const sizes = new MixtureSizer({ refitEvery: 1000 }).size({
    side: net.map(Math.sign),
    probability: net.map(() => 1),
    activeLong: net.map((count) => Math.max(0, count)),
    activeShort: net.map((count) => Math.max(0, -count)),
  });
  expect(Math.abs(sizes[999])).toBe(0.5);
  expect(sizes[2000]).toBeCloseTo(0.68, 1);
});
