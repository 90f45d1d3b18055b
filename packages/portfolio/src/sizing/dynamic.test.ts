import { expect, it } from 'vitest';
import { calibrateWidth, limitPrice, targetPosition } from './index.js';

const width = calibrateWidth({ divergence: 10, size: 0.95 });

it('reproduces the example of §10.6, and its mirror image', () => {
  expect(width).toBeCloseTo(10.803324099723, 11);
  const targets = [110, 115, 85, 100].map((forecast) =>
    targetPosition({ forecast, price: 100, width, maxPosition: 100 }),
  );
  expect(targets).toEqual([95, 97, -97, 0]);
  expect(limitPrice({ position: 0, target: 97, forecast: 115, width, maxPosition: 100 })).toBeCloseTo(112.36573856, 7);
  expect(limitPrice({ position: 0, target: -97, forecast: 85, width, maxPosition: 100 })).toBeCloseTo(87.63426144, 7);
});

it('reaches every calibrated size in whole units, despite rounding', () => {
  for (let units = 1; units < 100; units++) {
    const calibrated = calibrateWidth({ divergence: 10, size: units / 100 });
    expect(targetPosition({ forecast: 110, price: 100, width: calibrated, maxPosition: 100 })).toBe(units);
  }
});

it.each([
  [0, 3, 110, 109.321691],
  [0, -3, 90, 90.678309],
  [3, 1, 110, 109.499368],
])('prices an order from %d to %d', (position, target, forecast, expected) => {
  expect(limitPrice({ position, target, forecast, width, maxPosition: 10 })).toBeCloseTo(expected, 6);
});

it('prices an unchanged position and the maximum one', () => {
  const order = { forecast: 110, width, maxPosition: 10 };
  expect(limitPrice({ ...order, position: 6, target: 6 })).toBeCloseTo(110 - 0.75 * Math.sqrt(width), 10);
  expect(limitPrice({ ...order, position: 9, target: 10 })).toBeCloseTo(100, 10);
  expect(() => limitPrice({ ...order, position: 0, target: 11 })).toThrow(/within ±maxPosition/);
});
