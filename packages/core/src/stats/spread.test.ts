import { expect, it } from 'vitest';
import { corwinSchultzSpread, rollSpread, tickRule, tickRuleState } from './index.js';

it('carries the last side over repeated prices and across chunks', () => {
  const state = tickRuleState();
  expect([...tickRule([5, 5, 6, 6, 4], state), ...tickRule([4, 7], state)]).toEqual([0, 0, 1, 1, -1, -1, 1]);
});

it("recovers the spread from a bounce in which every run of three sides is equally common, by Roll's formula", () => {
  const sides = [0, 0, 0, 1, 0, 1, 1, 1];
  expect(rollSpread(Array.from({ length: 8002 }, (_, i) => 100 + 0.1 * sides[i % 8]))).toBeCloseTo(0.1, 4);
  expect(rollSpread([1, 2, 4, 8, 16])).toBe(0);
});

it('reads a range that does not grow over two bars as pure spread, and one that doubles as none', () => {
  const square = Math.log(101 / 99) ** 2;
  expect(corwinSchultzSpread(2 * square, square)).toBeCloseTo(0.02, 12);
  expect(corwinSchultzSpread(2 * square, 4 * square)).toBe(0);
});
