import { describe, expect, it } from 'vitest';
import { normalReturns } from '../fixtures/markets.js';
import { minimumTrackRecordLength, probabilisticSharpeRatio } from '../index.js';

describe('probabilisticSharpeRatio', () => {
  it('uses the n − 1 deviation with population skewness and raw kurtosis', () => {
    expect(probabilisticSharpeRatio([0.03, 0.02, -0.04, 0.03, 0.02, 0.01, 0.03, 0.02])).toBeCloseTo(0.852608, 6);
  });

  it('turns an annual ratio into a per-period one, and will not guess the period', () => {
    const record = { annualSharpe: 1, observations: 252 };
    expect(probabilisticSharpeRatio(record, { periodsPerYear: 252 })).toBeCloseTo(0.840624, 6);
    expect(probabilisticSharpeRatio(record, { periodsPerYear: 252, benchmark: 1 })).toBe(0.5);
    expect(() => probabilisticSharpeRatio(record)).toThrow(/periodsPerYear/);
  });

  it.each([
    [24, 0, 3, 0.981675],
    [24, -2.448, 10.164, 0.913361],
    [36, -2.448, 10.164, 0.953505],
  ])(
    'matches Bailey and López de Prado (2012) for %d months and skewness %d',
    (observations, skewness, kurtosis, psr) => {
      expect(probabilisticSharpeRatio({ perPeriodSharpe: 0.458, observations, skewness, kurtosis })).toBeCloseTo(
        psr,
        6,
      );
    },
  );

  it('refuses a kurtosis that can only be an excess one', () => {
    expect(() => probabilisticSharpeRatio({ perPeriodSharpe: 0.1, observations: 99, kurtosis: 0 })).toThrow(/add 3/);
  });

  it('gives no score to constant returns, a short record or one lucky trade', () => {
    expect(probabilisticSharpeRatio(new Float64Array(100).fill(0.01))).toBeNaN();
    expect(probabilisticSharpeRatio([0.01, 0.02, 0.015])).toBeNaN();
    expect(probabilisticSharpeRatio(new Float64Array(1000).fill(0.01, 5, 6))).toBeNaN();
  });

  it('passes noise with one large gain no more than 5% of the time, and still passes a real edge that has one', () => {
    const withJump = (mean: number, seed: number) => normalReturns(500, { mean, seed }).fill(0.8, 0, 1);
    const passes = Array.from({ length: 200 }, (_, seed) => probabilisticSharpeRatio(withJump(0, seed)) >= 0.95);
    expect(passes.filter(Boolean).length).toBeLessThanOrEqual(10);
    expect(probabilisticSharpeRatio(withJump(0.005, 1))).toBeGreaterThan(0.95);
  });

  it('counts one lucky trade among specks of interest as one standard error', () => {
    // One gain alone has a t-statistic of 1, and Φ(1) = 0.841.
    expect(probabilisticSharpeRatio(new Float64Array(1000).fill(1e-12).fill(0.1, 5, 6))).toBeCloseTo(0.841, 3);
  });
});

describe('minimumTrackRecordLength', () => {
  it.each([
    [252, 0, 3, 2.730984],
    [52, 0, 3, 2.828834],
    [12, 0, 3, 3.239801],
    [12, -0.72, 5.78, 4.991258],
  ])(
    'matches the published years at %d periods a year and skewness %d',
    (periodsPerYear, skewness, kurtosis, years) => {
      const length = minimumTrackRecordLength(
        { annualSharpe: 2, skewness, kurtosis },
        { benchmark: 1, periodsPerYear },
      );
      expect(length / periodsPerYear).toBeCloseTo(years, 6);
    },
  );

  it('is endless for a ratio below the benchmark', () => {
    expect(minimumTrackRecordLength({ perPeriodSharpe: -0.2 })).toBe(Infinity);
  });
});
