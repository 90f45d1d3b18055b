import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bollingerReversion, breakout, movingAverageCrossover } from '../index.js';

test('the crossover follows the fast average, and makes no call on a tie', () => {
  const prices = [0.1, 0.2, 0.3, 0.1, 0.1, 0.1, 0.1];
  expect([...movingAverageCrossover(prices, { fast: 1, slow: 3 })]).toEqual([NaN, NaN, 1, -1, -1, 0, 0]);
  expect(movingAverageCrossover([0.1, 0.3, 0.2], { fast: 1, slow: 3 })[2]).toBe(0);
});

test('Bollinger reversion bets against a price outside the bands, and can hold until the average', () => {
  const prices = [10, 10, 10, 10, 15, 14, 10, 11, 2];
  expect([...bollingerReversion(prices, { window: 4, width: 1.5 })]).toEqual([NaN, NaN, NaN, 0, -1, 0, 0, 0, 1]);
  expect([...bollingerReversion(prices, { window: 4, width: 1.5, hold: true })]).toEqual([
    NaN,
    NaN,
    NaN,
    0,
    -1,
    -1,
    0,
    0,
    1,
  ]);
  expect(() => bollingerReversion(prices, { window: 4, width: 2 })).toThrow('2 deviations');
});

test('a breakout must pass every price of the window before it', () => {
  const property = fc.property(
    fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 9, maxLength: 60 }),
    fc.integer({ min: 1, max: 8 }),
    (prices, window) => {
      const expected = prices.map((price, t) => {
        const before = prices.slice(t - window, t);
        return t < window ? NaN : Number(price > Math.max(...before)) - Number(price < Math.min(...before));
      });
      expect([...breakout(prices, { window })]).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 1 });
  expect([...breakout([2, 2, 3, 3, 1, 2], { window: 2, hold: true })]).toEqual([NaN, NaN, 1, 1, -1, -1]);
});
