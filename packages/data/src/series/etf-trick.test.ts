import { describe, expect, it } from 'vitest';
import { etfTrick } from './etf-trick.js';

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 12));

describe('etfTrick', () => {
  const spread = { close: { a: [100, 110, 121], b: [50, 50, 45] }, weights: { b: [-2, -2, -2], a: [2, 2, 2] } };

  it('holds its units between rebalances, with half of the dollar in each leg of a spread', () => {
    const { value, holdings } = etfTrick(spread);
    expect([...value]).toEqual(near([1, 1.05, 1 + 0.5 * 0.21 + 0.5 * 0.1]));
    expect([...holdings.column('b')]).toEqual([0, -0.01, -0.01]);
  });

  it('reinvests at a rebalance', () => {
    expect(etfTrick({ ...spread, rebalance: [1] }).value[2]).toBeCloseTo(1.05 * 1.1, 12);
  });

  it('does not book the gap at a roll', () => {
    const basket = {
      open: { a: [99, 100, 200] },
      close: { a: [100, 110, 220] },
      weights: { a: [1, 1, 1] },
      rebalance: [1],
    };
    expect([...etfTrick(basket).value]).toEqual(near([1, 1.1, 1.21]));
  });

  it('converts points to money at each bar, carry included', () => {
    const { value } = etfTrick({
      close: { a: [100, 104] },
      weights: { a: [1, 1] },
      pointValue: { a: [50, 60] },
      carry: { a: [0, 1] },
    });
    expect(value[1]).toBeCloseTo(1 + (60 * 5) / (100 * 50), 12);
  });

  it('reports costs and the volume of its least active leg', () => {
    const series = etfTrick({
      ...spread,
      rebalance: [1],
      cost: { a: 0.01, b: 0.02 },
      volume: { a: [0, 10, 10], b: [0, 5, 1e6] },
    });
    expect(series.tradeCost?.[1]).toBeCloseTo(0.55 * 0.01 + 0.5 * 0.02, 12);
    expect([...(series.rebalanceCost ?? [])]).toEqual(near([0, 0.015, 0.0155 + 1.05 * 0.015]));
    expect(series.volume?.[1]).toBeCloseTo(500, 9);
  });

  it('needs no price for a leg that is not held, and switches when the weights change', () => {
    const { value } = etfTrick({
      close: { a: [10, 11, NaN], b: [NaN, 20, 24] },
      weights: { a: [1, 0, 0], b: [0, 1, 1] },
    });
    expect([...value]).toEqual(near([1, 1.1, 1.32]));
  });

  it.each([
    [{ close: { a: [100, NaN, 1], b: [1, 1, 1] } }, 'no value for a at row 1'],
    [{ close: { a: [100, 100, 100], b: [1, 9, 1] } }, 'lost all of its value at row 1'],
    [{ weights: { a: [1, 1, 1] } }, 'weights does not have the rows and legs'],
    [{ rebalance: [3] }, 'option "rebalance"'],
    [{ cost: { a: 0.01 } }, 'cost of b'],
    [{ costs: 0.01 }, /option "costs".*cost/],
  ])('refuses %j', (change, message) => {
    expect(() => etfTrick({ ...spread, ...change })).toThrow(message);
  });
});
