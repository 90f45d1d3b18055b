import { describe, expect, it } from 'vitest';
import { pcaWeights } from './pca-weights.js';

// Its components are (1, 2)/√5 with variance 9, and (2, −1)/√5 with variance 4.
const covariance = [
  [5, 2],
  [2, 8],
];

describe('pcaWeights', () => {
  it('puts all risk on the quietest component by default', () => {
    expect([...pcaWeights(covariance)]).toEqual([1, -0.5].map((entry) => expect.closeTo(entry / Math.sqrt(5), 12)));
  });

  it('gives each component its share of the target variance', () => {
    const [a, b] = pcaWeights(covariance, { riskDistribution: [0.25, 0.75], riskTarget: 2 });
    expect((9 * (a + 2 * b) ** 2) / 5).toBeCloseTo(1, 12);
    expect(5 * a * a + 4 * a * b + 8 * b * b).toBeCloseTo(4, 12);
  });

  it('refuses risk on a component that has none, shares that do not add up, and other matrices', () => {
    expect(() =>
      pcaWeights([
        [1, 1],
        [1, 1],
      ]),
    ).toThrow('Component 1 has no variance');
    expect(() => pcaWeights(covariance, { riskDistribution: [1, 1] })).toThrow('add up to 1');
    for (const matrix of [
      [],
      [
        [1, 2],
        [2, 1],
      ],
      [
        [2, 1],
        [0, 2],
      ],
    ])
      expect(() => pcaWeights(matrix)).toThrow('not a covariance');
  });
});
