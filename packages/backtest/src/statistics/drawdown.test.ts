import fc from 'fast-check';
import { expect, it } from 'vitest';
import { everyDay } from '../fixtures/markets.js';
import { drawdowns, maxDrawdown } from '../index.js';

it('counts a loss in the first period', () => {
  expect(drawdowns({ returns: [-0.1, 0.05, -0.2], time: everyDay(3) })).toEqual([
    { peak: -1, trough: 2, end: 2, recovered: false, depth: expect.closeTo(0.244, 12), periods: 3, days: 3 },
  ]);
});

it('measures time under water to recovery, and includes the open episode', () => {
  expect(drawdowns({ equity: [100, 90, 101, 102, 103, 95, 96] })).toMatchObject([
    { peak: 0, trough: 1, end: 2, periods: 2, recovered: true },
    { peak: 4, trough: 5, end: 6, periods: 2, recovered: false },
  ]);
});

it('does not guess between returns and equity', () => {
  expect(() => drawdowns([100, 90] as never)).toThrow(/drawdowns cannot take/);
  expect(() => drawdowns({ equity: [0, -1, 2] })).toThrow(/opening capital/);
});

it('never recovers from losing everything', () => {
  expect(drawdowns({ returns: [-1.5, -3, 5] })).toMatchObject([{ depth: 1, recovered: false }]);
});

it('finds the deepest loss between any two dates', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1, maxLength: 30 }), (equity) => {
      const losses = equity.flatMap((from, i) => equity.slice(i).map((to) => 1 - to / from));
      expect(maxDrawdown({ equity })).toBe(Math.max(...losses));
    }),
    { seed: 1 },
  );
});
