import { expect, it } from 'vitest';
import { normalReturns } from '../fixtures/markets.js';
import { deflatedSharpeRatio, expectedMaximumSharpe, minimumBacktestLength, sharpeOverPaths } from '../index.js';

const winner = { perPeriodSharpe: 0.12, observations: 500 };

it.each([
  [100, -3, 10, 0.900397, 0.113172],
  [46, -3, 10, 0.950502, 0.100362],
  [88, 0, 3, 0.950491, 0.111146],
])('matches Bailey and López de Prado (2014) for %d trials', (trials, skewness, kurtosis, dsr, hurdle) => {
  const record = { annualSharpe: 2.5, observations: 1250, skewness, kurtosis };
  expect(deflatedSharpeRatio(record, { trials, variance: 0.5, periodsPerYear: 250 })).toBeCloseTo(dsr, 6);
  expect(expectedMaximumSharpe({ trials, variance: 0.5 / 250 })).toBeCloseTo(hurdle, 6);
});

it.each([
  [1, 0],
  [10, 1.574598],
  [50, 2.276303],
  [100, 2.530603],
  [1000, 3.255122],
])('expects the best of %d trials at %d', (trials, expected) => {
  expect(expectedMaximumSharpe({ trials })).toBeCloseTo(expected, 6);
});

it("uses the spread across trials in the paper's form", () => {
  expect(deflatedSharpeRatio(winner, { trialSharpes: [0.08, 0.09, 0.1, 0.11, 0.12] })).toBeCloseTo(0.987816, 6);
  expect(deflatedSharpeRatio(winner, { trialSharpes: [-0.12, -0.06, NaN, 0.06, 0.12] })).toBeCloseTo(0.560685, 6);
});

it('uses 1/(T − 1) in the no-skill form, which more trials never raise', () => {
  const dsr = (trials: number) => deflatedSharpeRatio(winner, { trials, variance: 'no-skill' });
  expect(dsr(5)).toBeCloseTo(0.93092, 6);
  const scores = [1, 1.1, 1.5, 2, 3, 10, 1e6, 1e20].map(dsr);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

it('is the PSR for a single trial', () => {
  expect(deflatedSharpeRatio(winner, { trialSharpes: [0.12] })).toBeCloseTo(0.996219, 6);
  expect(deflatedSharpeRatio(winner, { trials: 1, variance: 'no-skill' })).toBeCloseTo(0.996219, 6);
});

it('makes the caller choose the variance', () => {
  expect(() => deflatedSharpeRatio(winner, { trials: 5 } as never)).toThrow(/no-skill/);
});

it('needs five years of data for 45 trials and an annual Sharpe ratio of 1', () => {
  expect(minimumBacktestLength({ trials: 45, annualSharpe: 1 })).toBeCloseTo(5, 1);
  expect(minimumBacktestLength({ trials: 45, annualSharpe: -1 })).toBe(Infinity);
});

it('describes the Sharpe ratio over paths, counting an idle path as a miss', () => {
  const paths = [
    [1, 2, 3],
    [-1, 0, 1],
    [0, 0, 0],
    [3, 4, 5],
  ];
  expect(sharpeOverPaths(paths, { targetSharpe: 5, periodsPerYear: 4 })).toMatchObject({
    sharpes: [4, 0, 0, 8],
    median: 2,
    mean: 3,
    shareAboveTarget: 0.25,
  });
});

it('does not take paths that agree for certainty', () => {
  const noise = normalReturns(200);
  const lucky = [...noise, ...noise.map((value) => 2e-4 - value)];
  const { shareAboveTarget, probabilityAboveTarget } = sharpeOverPaths([lucky, lucky, lucky]);
  expect(shareAboveTarget).toBe(1);
  expect(probabilityAboveTarget).toBeCloseTo(0.58, 1);
});
