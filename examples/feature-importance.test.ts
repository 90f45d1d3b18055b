import { expect, it } from 'vitest';
import { comparison } from './feature-importance.js';

const { features, clusters } = comparison;

it.each(['mdi', 'mda', 'sfi'] as const)(
  'ranks every informative and redundant feature above all noise by %s',
  (method) => {
    const means = (isNoise: boolean) =>
      features
        .filter(({ name }) => name.startsWith('noise') === isNoise)
        .map((feature) => feature[method]?.mean ?? NaN);
    expect(Math.min(...means(false))).toBeGreaterThan(Math.max(...means(true)));
  },
);

it('groups the redundant features with their original, and marks just those as substituted', () => {
  const copies = ['informative0', 'redundant0', 'redundant1', 'redundant2'];
  expect(clusters[0].features).toEqual(copies);
  expect(features.filter(({ substituted }) => substituted).map(({ name }) => name)).toEqual(copies);
});
