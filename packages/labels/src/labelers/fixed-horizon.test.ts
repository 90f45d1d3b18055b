import { expect, it } from 'vitest';
import { barsOf } from '../fixtures/bars.js';
import { FixedHorizon } from './fixed-horizon.js';

const bars = barsOf([100, 102, 96, 99, 99]);

it('labels the sign of the return at the horizon, whatever the path', () => {
  expect([...new FixedHorizon().label(bars).label]).toEqual([1, -1, 1, 0]);
  expect([...new FixedHorizon({ horizon: { bars: 2 } }).label(bars).label]).toEqual([-1, -1, 1]);
});

it('labels 0 a move that does not exceed the threshold', () => {
  const labeler = new FixedHorizon({ threshold: 0.02 });
  expect([...labeler.label(bars).label]).toEqual([0, -1, 1, 0]);
  expect([...labeler.label(bars, { side: [1, -1, -1, 1, 1] }).label]).toEqual([0, 1, 0, 0]);
});

it("scales the threshold by each event's target on request", () => {
  const labeler = new FixedHorizon({ threshold: 2, thresholdUnit: 'target' });
  expect([...labeler.label(bars, { target: [0.005, 0.05, 0.01, 0.01, 0.01] }).label]).toEqual([1, 0, 1, 0]);
  expect(() => labeler.label(bars)).toThrow(/needs a target/);
});
