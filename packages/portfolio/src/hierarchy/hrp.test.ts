import { frame } from '@afml/core';
import { symmetricEigen } from '@afml/core/linalg';
import { Matrix } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { covarianceFrom, diagonal, expectClose, factorReturns, total } from '../fixtures/samples.js';
import {
  assetTree,
  denoiseCovariance,
  detoneCovariance,
  concentration,
  CriticalLineAlgorithm,
  HierarchicalRiskParity,
  InverseVariance,
  portfolioVariance,
  quasiDiagonalOrder,
  recursiveBisection,
} from '../index.js';

const hrp = new HierarchicalRiskParity();
const percent = (weights: Float64Array) => weights.map((weight) => 100 * weight);

describe('the ten-asset example of §16.5', () => {
  const covariance = reference.paperCovariance;

  it('has the published condition number', () => {
    const { values } = symmetricEigen(covariance);
    expect(values[0] / values[9]).toBeCloseTo(150.9324, 3);
  });

  it('gives the published order, weights, deviation and concentration', () => {
    const { order, weightVector } = hrp.fit({ covariance });
    expect([...order].map((asset) => asset + 1)).toEqual([9, 2, 10, 1, 7, 3, 6, 4, 5, 8]);
    expectClose(percent(weightVector), [7.0, 7.59, 10.84, 19.03, 9.72, 10.19, 6.62, 9.1, 7.12, 12.79], 2);
    expect(Math.sqrt(portfolioVariance(weightVector, covariance))).toBeCloseTo(0.464, 4);
    expect(concentration(weightVector).topFive).toBeCloseTo(0.6257, 4);
  });

  it('gives the same weights stage by stage', () => {
    const weights = recursiveBisection(covariance, quasiDiagonalOrder(assetTree(covariance)));
    expect(weights).toEqual(hrp.fit({ covariance }).weightVector);
  });

  it('gives other weights on the direct distance', () => {
    const { weightVector } = hrp.with({ distance: 'direct' }).fit({ covariance });
    expectClose(percent(weightVector), [13.09, 5.3, 10.44, 13.09, 10.84, 9.82, 12.52, 10.15, 9.8, 4.96], 2);
  });

  it("gives the rivals' published weights", () => {
    const cla = new CriticalLineAlgorithm().fit({ covariance }).weightVector;
    expectClose(percent(cla), [14.44, 19.93, 19.73, 19.87, 18.68, 0, 5.86, 1.49, 0, 0], 2);
    expect(Math.sqrt(portfolioVariance(cla, covariance))).toBeCloseTo(0.4486, 4);
    expect(concentration(cla).topFive).toBeCloseTo(0.9266, 4);
    const ivp = new InverseVariance().fit({ covariance }).weightVector;
    expectClose(percent(ivp), [10.36, 10.28, 10.36, 10.25, 10.31, 9.74, 9.8, 9.65, 9.64, 9.61], 2);
  });
});

describe('HierarchicalRiskParity', () => {
  it('clusters on the distance of distances unless told otherwise', () => {
    const upper = [[0.7, 0.5, 0.6, 0.3], [-0.1, 0.8, 0.2], [0.1, 0.4], [0]];
    const covariance = covarianceFrom([1, 2, 3, 4, 5], (i, j) => upper[i][j - i - 1]);
    const paper = hrp.fit({ covariance });
    expect([...paper.order]).toEqual([0, 1, 3, 2, 4]);
    expectClose(paper.weightVector, [0.666229, 0.166557, 0.078836, 0.059997, 0.028381], 6);
    const direct = hrp.with({ distance: 'direct' }).fit({ covariance });
    expect([...direct.order]).toEqual([4, 2, 0, 1, 3]);
    expectClose(direct.weightVector, [0.722287, 0.110105, 0.103001, 0.027526, 0.037081], 6);
  });

  it.each(['single', 'complete', 'average', 'ward'] as const)('matches PyPortfolioOpt with %s linkage', (linkage) => {
    const returns = frame(Object.fromEntries(reference.columns.entries()));
    expectClose(hrp.with({ distance: 'direct', linkage }).fit(returns).weightVector, reference.directHrp[linkage]);
  });

  it('depends on column order when halving, and not when following the tree', () => {
    const pairs = (i: number, j: number) => (i >> 1 === j >> 1 ? [0.9, 0.8, 0.7][i >> 1] : j < 4 ? 0.4 : 0);
    const plain = { covariance: covarianceFrom([1, 2, 3, 4, 5, 6], pairs), names: [...'abcdef'] };
    const swapped = { covariance: covarianceFrom([2, 1, 3, 4, 5, 6], pairs), names: [...'bacdef'] };
    expect(hrp.fit(plain).weights.a).toBeCloseTo(0.766419, 6);
    expect(hrp.fit(swapped).weights.a).toBeCloseTo(0.671126, 6);
    const alongTree = hrp.with({ split: 'tree' });
    expect(alongTree.fit(swapped).weights.a).toBeCloseTo(alongTree.fit(plain).weights.a, 12);
  });

  it('splits along the tree by the variance of each branch', () => {
    // The pair's inverse-variance portfolio has variance 0.75, against 1 for the third asset.
    const covariance = covarianceFrom([1, 1, 1], (_, j) => (j === 1 ? 0.5 : 0));
    expectClose(hrp.with({ split: 'tree' }).fit({ covariance }).weightVector, [2 / 7, 2 / 7, 3 / 7]);
  });

  it.each([1, 1.0000000000000002])('works on a singular matrix with a correlation of %d', (one) => {
    const covariance = covarianceFrom([1, 1, 2], (_, j) => (j === 1 ? one : 0));
    expectClose(hrp.fit({ covariance }).weightVector, [0.4, 0.4, 0.2]);
  });

  it('gives nearly everything to a nearly riskless asset', () => {
    expect(hrp.fit({ covariance: diagonal([0.0001, 1, 1]) }).weights.x0).toBeCloseTo(0.9998, 4);
  });

  it('works with more assets than observations', () => {
    const { weightVector } = hrp.fit(factorReturns(200, 20));
    expect(total(weightVector)).toBeCloseTo(1, 12);
    expect(Math.min(...weightVector)).toBeGreaterThan(0);
  });

  it('takes returns and covariances as ml-matrix matrices', () => {
    const returns = factorReturns(6, 50);
    const { weightVector, covariance, names, weights } = hrp.fit(returns);
    expect(hrp.fit(new Matrix(returns.toRows())).weightVector).toEqual(weightVector);
    expect(hrp.fit({ covariance: new Matrix(covariance), names }).weights).toEqual(weights);
  });

  it('clusters without the market when detoned, and still weighs by the full covariance', () => {
    const { covariance, order, weightVector } = hrp.with({ detone: 1 }).fit(factorReturns(9, 200));
    expect(weightVector).toEqual(recursiveBisection(covariance, order));
  });

  it('refuses an order that is not a permutation', () => {
    expect(() => recursiveBisection(diagonal([1, 2]), [0, 0])).toThrow(/once/);
  });
});

it.each([
  [
    'asymmetric',
    [
      [1, 0.5],
      [0.1, 1],
    ],
    /not symmetric/,
  ],
  [
    'incomplete',
    [
      [1, NaN],
      [NaN, 1],
    ],
    /not a finite number/,
  ],
  ['riskless', diagonal([1, 0]), /variance is 0/],
])('every function on a covariance refuses one that is %s', (_, matrix, message) => {
  expect(() => assetTree(matrix)).toThrow(message);
  expect(() => recursiveBisection(matrix, [0, 1])).toThrow(message);
  expect(() => denoiseCovariance(matrix, { observations: 100 })).toThrow(message);
  expect(() => detoneCovariance(matrix)).toThrow(message);
});
