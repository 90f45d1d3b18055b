import { describe, expect, it } from 'vitest';
import reference from './fixtures/reference.json' with { type: 'json' };
import { binomialCdf, logGamma, normalCdf, normalQuantile, studentTCdf } from './index.js';

describe('the normal distribution', () => {
  it.each(reference.normalCdf)('keeps its relative precision at %d', (x, expected) => {
    expect(normalCdf(x) / expected).toBeCloseTo(1, 12);
  });

  it.each(reference.normalQuantile)('is inverted at %d', (p, expected) => {
    expect(normalQuantile(p) / expected).toBeCloseTo(1, 12);
  });

  it('accepts its end points and passes NaN on', () => {
    expect([-Infinity, Infinity, NaN].map(normalCdf)).toEqual([0, 1, NaN]);
    expect([0, 0.5, 1, 1.1, NaN].map(normalQuantile)).toEqual([-Infinity, 0, Infinity, NaN, NaN]);
  });
});

describe('other distributions', () => {
  it.each(reference.logGamma)('logGamma(%d) matches SciPy', (x, expected) => {
    expect(Math.abs(logGamma(x) - expected)).toBeLessThan(1e-13 * Math.max(1, expected));
  });

  it.each(reference.studentTCdf)('studentTCdf(%d, %d) matches SciPy', (t, df, expected) => {
    expect(studentTCdf(t, df) / expected).toBeCloseTo(1, 10);
  });

  it.each(reference.binomialCdf)('binomialCdf(%d, %d, %d) matches SciPy', (k, n, p, expected) => {
    expect(binomialCdf(k, n, p) / expected).toBeCloseTo(1, 8);
  });

  it('handles certain outcomes', () => {
    expect([studentTCdf(-Infinity, 3), studentTCdf(Infinity, 3), studentTCdf(0, Infinity)]).toEqual([0, 1, 0.5]);
    expect([binomialCdf(2, 5, 0), binomialCdf(2, 5, 1), binomialCdf(-1, 5, 0.5)]).toEqual([1, 0, 0]);
  });
});
