import { describe, expect, it } from 'vitest';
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
