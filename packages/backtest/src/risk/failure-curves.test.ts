import { expect, it } from 'vitest';
import { failureCurves } from './failure-curves.js';

// Three even-money bets fail when at most one of them gains.
const threeBets = { precision: 0.7, frequency: 3, years: 1, gain: 0.01, loss: -0.01 };
const atMostOneGain = (p: number) => (1 - p) ** 3 + 3 * p * (1 - p) ** 2;

it('follows the binomial distribution along the precision', () => {
  const [{ name, values, failures }] = failureCurves(threeBets);
  expect(name).toBe('precision');
  expect(failures).toEqual(values.map((p) => expect.closeTo(atMostOneGain(p), 10)));
});

it('passes every curve through the strategy as it stands', () => {
  for (const { name, values, failures, now } of failureCurves(threeBets)) {
    expect(now).toEqual({ value: threeBets[name], failure: expect.closeTo(0.216, 10) });
    expect(failures[values.indexOf(now.value)]).toBe(now.failure);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  }
});
