import { Random } from '@afml/core';
import { expect, it } from 'vitest';
import { dailyBars, randomWalk } from '../fixtures/markets.js';
import { estimateSpread, simulateOrnsteinUhlenbeck } from '../index.js';

/** Trades at either side of a 10 bp spread; `persistence` is the chance that a side simply repeats. */
function bouncingTicks(persistence: number) {
  const random = new Random(3);
  const middle = randomWalk(20_000, { deviation: 2e-5 });
  const side = new Int8Array(middle.length);
  side.forEach((_, i) => (side[i] = i > 0 && random.float() < persistence ? side[i - 1] : 2 * random.int(2) - 1));
  const price = middle.map((value, i) => value * (1 + 5e-4 * side[i]));
  return { time: middle.map((_, i) => 1000 * i), price, size: middle.map(() => 1), side };
}

it('prefers the quoted spread, leaving out crossed and missing quotes', () => {
  const bars = dailyBars([100, 200, 100, 100], { spread: [0.02, 0.08, NaN, -1] });
  expect(estimateSpread(bars)).toMatchObject({ method: 'quoted', bps: expect.closeTo(3, 9) });
});

it('recovers the spread from changes of side, however much sides persist', () => {
  expect(estimateSpread(bouncingTicks(0.8))).toMatchObject({ method: 'side-changes', bps: expect.closeTo(10, 1) });
});

it('recovers the spread from ticks without sides, and from bars that bounce', () => {
  const { time, price, size } = bouncingTicks(0);
  expect(estimateSpread({ time, price, size }).bps).toBeCloseTo(10, 0);
  expect(estimateSpread({ time, close: price })).toMatchObject({ method: 'roll', bps: expect.closeTo(10, 0) });
});

it('mistakes neither volatility nor slow mean reversion for a spread', () => {
  expect(estimateSpread(dailyBars(randomWalk(5000)))).toMatchObject({
    method: 'volatility',
    bps: expect.closeTo(2, 1),
  });
  const reverting = simulateOrnsteinUhlenbeck({ length: 20_000, halfLife: 5, mean: 100 });
  expect(estimateSpread(dailyBars(reverting)).method).toBe('volatility');
});
