import { describe, expect, it } from 'vitest';
import { expectClose, factorReturns, total } from '../fixtures/samples.js';
import { allocatorMethods, combineSeries, InverseVariance, weighMembers, weighSeries } from '../index.js';

describe('weighSeries', () => {
  const dense = factorReturns(5, 400);
  const sparse = Object.fromEntries(
    dense.names.map((name, j) => [name, dense.column(name).map((value, row) => (row % 20 === j ? value : 0))]),
  );

  it.each(Object.entries(allocatorMethods))(
    'weighs mostly idle strategies by %s, and leaves out one that never bets',
    (_, Method) => {
      const { weights, notes } = weighSeries({ ...sparse, never: new Float64Array(400) }, new Method());
      expect(weights.never).toBe(0);
      expect(total(Object.values(weights))).toBeCloseTo(1, 10);
      expect(Math.min(...dense.names.map((name) => weights[name]))).toBeGreaterThan(0.01);
      expect(notes).toMatchObject([{ code: 'idle-series', count: 1 }]);
    },
  );

  it('refuses series of which none moves', () => {
    expect(() => weighSeries({ a: [0, 0, 0], b: [0, 0, 0] })).toThrow(/None of the series/);
  });
});

describe('weighMembers', () => {
  it('gives a member that bets twice the size a quarter of the weight, and blends by those weights', () => {
    const positions = { timid: [0.5, -0.5, 0.5, 0], bold: [1, -1, 1, 0] };
    const { weights } = weighMembers(positions, [0.01, 0.02, -0.03, 0.01], new InverseVariance());
    expectClose([weights.timid, weights.bold], [0.8, 0.2]);
    expectClose(combineSeries(positions, weights), [0.6, -0.6, 0.6, 0]);
  });
});
