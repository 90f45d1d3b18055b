import { describe, expect, it } from 'vitest';
import { covarianceFrom, diagonal, expectClose, factorReturns } from '../fixtures/samples.js';
import { concentration, EqualRiskContribution, riskContributions } from '../index.js';

const erc = new EqualRiskContribution();

describe('EqualRiskContribution', () => {
  it.each([0.6, -0.499, -0.49999])('weighs by inverse deviation when every correlation is %d', (correlation) => {
    expectClose(erc.fit({ covariance: covarianceFrom([1, 2, 4], () => correlation) }).weightVector, [
      4 / 7,
      2 / 7,
      1 / 7,
    ]);
  });

  it('equalises the contributions', () => {
    const { weightVector, covariance } = erc.fit(factorReturns(50, 80));
    expectClose(riskContributions(weightVector, covariance), new Float64Array(50).fill(0.02));
  });

  it('equalises those of the assets off their bounds', () => {
    const { weightVector, covariance } = erc.with({ maxWeight: { a0: 0.05 } }).fit(factorReturns(6, 80));
    const [, ...free] = riskContributions(weightVector, covariance);
    expect(weightVector[0]).toBeCloseTo(0.05, 9);
    expectClose(
      free,
      free.map(() => free[0]),
    );
  });

  it('refuses a perfect hedge, for which no such portfolio exists', () => {
    expect(() => erc.fit({ covariance: covarianceFrom([1, 2], () => -1) })).toThrow(/has no risk/);
  });
});

describe('risk measures', () => {
  it('split the variance between assets', () => {
    expectClose(riskContributions([0.5, 0.5], diagonal([1, 3])), [0.25, 0.75]);
    expect(() => riskContributions([1], diagonal([1, 3]))).toThrow(/2 weights/);
  });

  it('count effective holdings', () => {
    expect(concentration([0.25, 0.5, 0.25])).toEqual({
      herfindahl: 0.375,
      effectiveAssets: 8 / 3,
      largest: 0.5,
      topFive: 1,
    });
  });
});
