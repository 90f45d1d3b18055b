import { frame } from '@afml/core';
import { describe, expect, it } from 'vitest';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { covarianceFrom, expectClose, factorReturns } from '../fixtures/samples.js';
import { CriticalLineAlgorithm, HierarchicalEqualRiskContribution, NestedClusteredOptimization } from '../index.js';

describe('HierarchicalEqualRiskContribution', () => {
  it('matches skfolio', () => {
    const returns = frame(Object.fromEntries(reference.columns.entries()));
    expectClose(new HierarchicalEqualRiskContribution({ nClusters: 3 }).fit(returns).weightVector, reference.herc);
  });

  it('finds the number of clusters', () => {
    const { clusters } = new HierarchicalEqualRiskContribution().fit(factorReturns(12, 300, { factors: 4 }));
    expect([...clusters]).toEqual([0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]);
  });

  it('refuses more clusters than assets', () => {
    expect(() => new HierarchicalEqualRiskContribution({ nClusters: 5 }).fit(factorReturns(3, 30))).toThrow(
      /nClusters/,
    );
  });
});

describe('NestedClusteredOptimization', () => {
  const covariance = covarianceFrom([1, 1.2, 1.4, 2, 2.1, 2.5], (i, j) => (i < 3 === j < 3 ? 0.6 : 0));
  const mean = [0.1, 0.13, 0.12, 0.2, 0.25, 0.22];

  it.each(['min-variance', 'max-sharpe'] as const)(
    'reaches the exact %s optimum when clusters are uncorrelated',
    (objective) => {
      const nested = new NestedClusteredOptimization({ objective }).fit({ covariance, mean });
      expect([...nested.clusters]).toEqual([0, 0, 0, 1, 1, 1]);
      expectClose(nested.weightVector, new CriticalLineAlgorithm({ objective }).fit({ covariance, mean }).weightVector);
    },
  );
});
