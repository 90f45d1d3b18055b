import { describe, expect, it } from 'vitest';
import reference from './fixtures/reference.json' with { type: 'json' };
import {
  cholesky,
  correlation,
  covariance,
  dot,
  dotEach,
  leastSquares,
  pca,
  pcaScores,
  solveCholesky,
  type Vectors,
} from './index.js';

const { columns, y, weight } = reference;

function expectClose(actual: Vectors, expected: number[][], digits = 9): void {
  const rounded = expected.map((row) => row.map((value) => expect.closeTo(value, digits)));
  expect(actual.map((row) => Array.from(row))).toEqual(rounded);
}

describe('leastSquares', () => {
  it('matches statsmodels, whatever the scale of the weights', () => {
    for (const scale of [1, 1e6]) {
      const fit = leastSquares(columns, y, { weight: weight.map((value) => value * scale), intercept: true });
      expectClose(
        [fit.coefficients, fit.standardErrors, fit.tValues],
        [reference.coefficients, reference.standardErrors, reference.tValues],
      );
    }
  });

  it('keeps its digits when regressors are far from zero', () => {
    const shifted = columns.map((column) => column.map((value) => value + 1e7));
    const { tValues } = leastSquares(shifted, y, { weight, intercept: true });
    expectClose([tValues.subarray(0, 3)], [reference.tValues.slice(0, 3)], 5);
  });

  it('sets a repeated column aside', () => {
    const fit = leastSquares([...columns, columns[0]], y, { weight, intercept: true });
    expect(fit).toMatchObject({ rank: 4, degreesOfFreedom: 8 });
    expect(fit.coefficients[0]).toBeCloseTo(reference.coefficients[0], 9);
    expect([fit.coefficients[3], fit.tValues[3]]).toEqual([0, NaN]);
  });

  it('refuses missing values and negative weights', () => {
    expect(() => leastSquares([[1, NaN]], [1, 2])).toThrow(/NaN/);
    expect(() => leastSquares([[1, 2]], [1, 2], { weight: [1, -1] })).toThrow(/row 1 is negative/);
  });
});

describe('cholesky', () => {
  it('recovers the vector that made the right-hand side', () => {
    const b = reference.covariance.map((row) => row[0] - 2 * row[1] + 3 * row[2]);
    expectClose([solveCholesky(cholesky(reference.covariance) ?? [], b)], [[1, -2, 3]]);
  });

  it('gives no factor for a singular matrix', () => {
    const ones = [1, 1];
    expect(cholesky([ones, ones])).toBeUndefined();
  });
});

describe('covariance and correlation', () => {
  it('match NumPy', () => {
    expectClose(covariance(columns), reference.covariance);
    expectClose(covariance(columns, { weight }), reference.weightedCovariance);
    expectClose(correlation(columns), reference.correlation);
  });

  it('do not lose the variance under a large mean', () => {
    expectClose(covariance([[1e8 + 1, 1e8 + 2, 1e8 + 3]]), [[1]], 12);
  });

  it('treat a constant column as uncorrelated', () => {
    expect([...correlation([y.map(() => 0.1), y])[0]]).toEqual([1, 0]);
  });

  it('refuse missing values, ragged columns, too many columns and a single row', () => {
    expect(() => covariance([[1, NaN, 2]])).toThrow(/NaN at position 1/);
    expect(() => covariance([y, [1, 2]])).toThrow(/has 2 values/);
    expect(() => covariance(Array<number[]>(30_000).fill([1, 2]))).toThrow(/30000 by 30000/);
    expect(() => covariance([[1]])).toThrow(/at least 2 rows/);
  });
});

describe('pca', () => {
  it('matches scikit-learn', () => {
    const fit = pca(columns);
    expectClose([fit.explainedVariance], [reference.explainedVariance]);
    expectClose(fit.components, reference.components);
    expectClose(pcaScores(fit, columns), reference.scores);
  });

  it('decomposes the correlation when standardised, ignoring a constant column', () => {
    const fit = pca([...columns, y.map(() => 5)], { standardize: true });
    expectClose([fit.explainedVariance], [[...reference.correlationEigenvalues, 0]]);
  });
});

describe.each([1, 4, 5, 11])('with %i vectors', (count) => {
  const vectors = Array.from({ length: count }, (_, j) =>
    Float64Array.from({ length: 30 }, (_, i) => Math.sin(i * (j + 1))),
  );

  it('dotEach gives exactly what dot gives for each', () => {
    expect([...dotEach(vectors[0], vectors)]).toEqual(vectors.map((vector) => dot(vectors[0], vector)));
  });

  it('the Cholesky factor times its transpose is the matrix', () => {
    const products = (rows: Vectors) => rows.map((a) => rows.map((b) => dot(a, b)));
    expectClose(products(cholesky(products(vectors))), products(vectors));
  });
});
