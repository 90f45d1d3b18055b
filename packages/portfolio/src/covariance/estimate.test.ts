import { frame } from '@afml/core';
import { covarianceToCorrelation, symmetricEigen, type Vectors } from '@afml/core/linalg';
import { describe, expect, it } from 'vitest';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { covarianceFrom, diagonal, expectClose, factorReturns, total } from '../fixtures/samples.js';
import {
  denoiseCovariance,
  detoneCovariance,
  estimateCovariance,
  estimateCovarianceAsync,
  InverseVariance,
} from '../index.js';

const returns = frame(Object.fromEntries(reference.columns.entries()));
const flat = (matrix: Vectors) => matrix.flatMap((row) => Array.from(row));
const equicorrelated = (correlation: number) => covarianceFrom([1, 2, 3, 4], () => correlation);

describe('estimateCovariance', () => {
  it('weighs exponentially as pandas does', () => {
    expectClose(flat(estimateCovariance(returns, { method: { halfLife: 10 } })), flat(reference.ewm), 15);
  });

  it('shrinks as scikit-learn does', async () => {
    expectClose(
      flat(await estimateCovarianceAsync(returns, { method: 'ledoit-wolf' })),
      flat(reference.ledoitWolf),
      15,
    );
  });

  it('is closer to the true correlation when denoised, with the same variances', () => {
    const sample = factorReturns(60, 100);
    const truth = flat(
      covarianceFrom(
        sample.names.map(() => 1),
        (i, j) => (i % 3 === j % 3 ? 1 / 1.49 : 0),
      ),
    );
    const error = (matrix: Vectors) =>
      total(flat(covarianceToCorrelation(matrix)).map((value, k) => (value - truth[k]) ** 2));
    const [plain, denoised] = [estimateCovariance(sample), estimateCovariance(sample, { method: 'denoised' })];
    expect(error(denoised)).toBeLessThan(error(plain));
    expect(denoised.map((row, i) => row[i])).toEqual(plain.map((row, i) => row[i]));
  });

  it('is definite when denoised, even with more assets than rows', () => {
    const denoised = estimateCovariance(factorReturns(60, 30), { method: 'denoised' });
    expect(symmetricEigen(covarianceToCorrelation(denoised)).values[59]).toBeGreaterThan(0.1);
  });

  it('reaches allocators through their covariance option, which a given matrix cannot honour', () => {
    const allocator = new InverseVariance({ covariance: 'ledoit-wolf' });
    expectClose(flat(allocator.fit(returns).covariance), flat(reference.ledoitWolf), 15);
    expect(() => allocator.fit({ covariance: diagonal([1, 2]) })).toThrow(/needs returns/);
  });
});

describe('denoiseCovariance', () => {
  // The top eigenvalue is 1 + 3ρ, and the edge for 4 assets and 100 rows is 1.44.
  it('keeps a factor above the Marchenko–Pastur edge and erases one below it', () => {
    expectClose(flat(denoiseCovariance(equicorrelated(0.15), { observations: 100 })), flat(equicorrelated(0.15)));
    expectClose(flat(denoiseCovariance(equicorrelated(0.14), { observations: 100 })), flat(equicorrelated(0)));
  });
});

describe('detoneCovariance', () => {
  it('leaves the correlation of deviations from the market', () => {
    expectClose(flat(detoneCovariance(equicorrelated(0.5))), flat(equicorrelated(-1 / 3)));
    expect(() => detoneCovariance(equicorrelated(0.5), { components: 4 })).toThrow(/4 components/);
  });
});
