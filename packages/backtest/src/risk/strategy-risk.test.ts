import { describe, expect, it } from 'vitest';
import {
  impliedFrequency,
  impliedPrecision,
  impliedSharpe,
  probabilityOfFailure,
  strategyRisk,
  strategyRiskFromBets,
} from '../index.js';

const symmetric = { gain: 1, loss: -1 };
const payouts = { gain: 0.005, loss: -0.01 };
const example = { precision: 0.7, frequency: 260, ...payouts };

it('reproduces the symmetric examples of §15.2', () => {
  expect(impliedSharpe({ precision: 0.55, frequency: 1, ...symmetric })).toBeCloseTo(0.100504, 6);
  expect(impliedFrequency({ precision: 0.55, targetSharpe: 2, ...symmetric })).toBeCloseTo(396, 8);
  expect(impliedPrecision({ frequency: 52, targetSharpe: 2, ...symmetric })).toBeCloseTo(0.633631, 6);
});

it('reproduces the asymmetric example of §15.3', () => {
  expect(strategyRisk({ ...example, targetSharpe: 2 })).toMatchObject({
    sharpe: expect.closeTo(1.172886, 6),
    requiredPrecision: expect.closeTo(0.722222, 6),
    breakEvenPrecision: expect.closeTo(2 / 3, 12),
    requiredFrequency: expect.closeTo(756, 8),
    tooRisky: true,
  });
});

it('finds no frequency for bets that lose', () => {
  expect(impliedFrequency({ precision: 0.45, targetSharpe: 2, ...symmetric })).toBe(Infinity);
  expect(strategyRisk({ precision: 0.45, frequency: 9, targetSharpe: 2, ...symmetric }).requiredFrequency).toBeNull();
});

it('lets the number of bets decide the probability of failure', () => {
  expect(probabilityOfFailure(example)).toBeCloseTo(0.0481, 4);
  expect(probabilityOfFailure({ ...example, method: 'normal' })).toBeCloseTo(0.0486, 4);
  // Two gains in four symmetric bets meet a target of 0; only fewer fail.
  expect(probabilityOfFailure({ precision: 0.5, frequency: 4, years: 1, ...symmetric })).toBeCloseTo(5 / 16, 12);
});

it('gives each lever a value that just reaches the target, and the effect of improving it', () => {
  const { levers } = strategyRisk({ ...example, targetSharpe: 1 });
  expect(levers.map(({ name }) => name)).toEqual(['precision', 'frequency', 'gain', 'loss']);
  for (const { name, required, sharpeChange, failureChange } of levers) {
    expect(impliedSharpe({ ...example, [name]: required })).toBeCloseTo(1, 10);
    expect(sharpeChange).toBeGreaterThan(0);
    expect(failureChange).toBeLessThan(0);
  }
});

it('refuses a loss that is not negative and a precision given in percent', () => {
  expect(() => strategyRisk({ ...example, loss: 0.01 })).toThrow(/"loss"/);
  expect(() => strategyRisk({ ...example, precision: 70 })).toThrow(/"precision"/);
});

describe('from real bets', () => {
  const bets = (count: number) => Array.from({ length: count }, (_, i) => (i % 10 < 7 ? 0.005 : -0.01));

  it('agrees with the formula when the payouts are fixed', () => {
    const { strategy, observed } = strategyRiskFromBets(bets(1000), { frequency: 260 });
    expect(strategy).toMatchObject(example);
    expect(observed.binomialFailure).toBeCloseTo(0.0481, 4);
    expect(observed.resampledFailure).toBeCloseTo(0.0481, 2);
  });

  it('sees more risk when the profit rests on one bet, or the record is short', () => {
    const oneWindfall = bets(1000).map((value, i) => (i === 0 ? 3.5 : Math.min(value, 1e-6)));
    expect(strategyRiskFromBets(oneWindfall, { frequency: 260 }).probabilityOfFailure).toBeGreaterThan(0.5);
    expect(strategyRiskFromBets(bets(40), { frequency: 260 }).probabilityOfFailure).toBeGreaterThan(0.25);
  });

  it('refuses a record with few bets or no losses', () => {
    expect(() => strategyRiskFromBets(bets(10), { frequency: 9 })).toThrow(/needs 20 bets/);
    expect(() => strategyRiskFromBets(new Array(50).fill(0.01), { frequency: 9 })).toThrow(/gains and losses/);
  });
});

it('calls a strategy that loses on average too risky, however seldom it loses', () => {
  const risk = strategyRisk({ precision: 0.998, frequency: 12, gain: 0.001, loss: -0.6 });
  expect(risk).toMatchObject({ probabilityOfFailure: expect.closeTo(1 - 0.998 ** 24, 9), tooRisky: true });
  const bets = new Float64Array(500).fill(0.001).fill(-0.6, 0, 1);
  expect(strategyRiskFromBets(bets, { frequency: 6 }).tooRisky).toBe(true);
});
