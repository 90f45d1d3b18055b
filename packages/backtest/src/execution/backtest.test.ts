import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dailyBars, randomWalk } from '../fixtures/markets.js';
import { backtest, compareWithBaselines, resolveCosts, sharpeRatio } from '../index.js';

const free = { bps: 0 };
const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 12));

describe('timing', () => {
  it('earns from fill to fill, and marks the last position at the last close', () => {
    const bars = dailyBars([99, 105, 108, 132], { open: [98, 100, 110, 120] });
    const result = backtest({ positions: [1, 0, -1, 1], bars, costs: free });
    expect([...result.returns]).toEqual(closeTo([0.1, 0, -0.1, 0]));
    expect([...result.instrumentReturns]).toEqual(closeTo([0.1, 1 / 11, 0.1, 0]));
    expect([...result.position]).toEqual([1, 0, -1, -1]);
    expect([...result.time]).toEqual([2, 3, 3, 3].map((i) => bars.time[i]));
    expect(result.costs.delay).toBeCloseTo(1 / 99 - 5 / 105 - 12 / 108, 12);
  });

  it('gives nothing to a rule that knows only the move before its fill', () => {
    const close = randomWalk(4000);
    const positions = close.map((price, i) => Math.sign((close[i + 1] ?? price) - price));
    expect(Math.abs(sharpeRatio(backtest({ positions, bars: dailyBars(close), costs: free }).returns))).toBeLessThan(
      0.05,
    );
  });

  it('leaves known returns unchanged when later bars arrive', () => {
    const close = randomWalk(200);
    const run = (length: number) =>
      backtest({
        positions: close.slice(0, length).map(Math.sin),
        bars: dailyBars(close.slice(0, length), { volume: close.slice(0, length) }),
        costs: { spreadBps: 2 },
        capital: 1e4,
      }).returns.slice(0, 98);
    expect(run(200)).toEqual(run(100));
  });
});

it('agrees with an account of cash and shares', () => {
  const positions = fc.array(fc.double({ min: -2, max: 2, noNaN: true }), { minLength: 3, maxLength: 40 });
  fc.assert(
    fc.property(positions, fc.nat(), (wanted, seed) => {
      const close = randomWalk(wanted.length, { seed });
      const { money, turnover } = backtest({ positions: wanted, bars: dailyBars(close), costs: free, capital: 1000 });
      let cash = 1000;
      let shares = 0;
      for (let i = 0; i + 2 < close.length; i++) {
        const price = close[i + 1];
        const equity = cash + shares * price;
        const order = (wanted[i] * equity) / price - shares;
        cash -= order * price;
        shares += order;
        expect(turnover[i]).toBeCloseTo(Math.abs(order * price) / equity, 9);
        expect(money?.units[i]).toBeCloseTo(shares, 8);
        expect(money?.equity[i]).toBeCloseTo(cash + shares * close[i + 2], 8);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

describe('costs', () => {
  const flat = dailyBars([100, 100, 100, 100, 100]);
  const roundTrip = [-1, -1, 0, 0, 0];

  it('charges the fee, half the spread and slippage on each trade, and borrow by the day', () => {
    const costs = { feeBps: 1, spreadBps: 4, slippageBps: 3, borrowRate: 0.036525 };
    const result = backtest({ positions: roundTrip, bars: flat, costs });
    expect([...result.returns]).toEqual(closeTo([-7e-4, -1e-4, -6e-4, 0, 0]));
    const { fees, spread, slippage, borrow, total } = result.costs;
    expect([fees, spread, slippage, borrow, total]).toEqual(closeTo([2e-4, 4e-4, 6e-4, 2e-4, 14e-4]));
  });

  it('is never free by default', () => {
    const { costs } = backtest({ positions: roundTrip, bars: dailyBars(randomWalk(5)) });
    expect(Math.min(costs.fees, costs.spread, costs.slippage, costs.borrow)).toBeGreaterThan(0);
  });

  it('lets one figure replace all the others, and refuses both at once', () => {
    expect(backtest({ positions: roundTrip, bars: flat, costs: { bps: 5 } }).costs.total).toBeCloseTo(1e-3, 12);
    expect(() => resolveCosts(flat, { bps: 5, feeBps: 1 })).toThrow(/replaces every other cost/);
  });

  it('charges volatility times the root of the share of traded value as impact', () => {
    const bars = dailyBars([100, 102, 104.04, 106.1208], { value: [1e6, 1e6, 1e6, 1e6] });
    const impact = (capital: number) => backtest({ positions: [0, 0, 1, 1], bars, capital }).costs.impact;
    expect([impact(1e4), impact(4e4)]).toEqual(closeTo([0.002, 0.004]));
  });

  it('takes the traded value of contracts at their size', () => {
    const bars = dailyBars([100, 102, 104.04, 106.1208], { value: [2e4, 2e4, 2e4, 2e4] });
    const { costs } = backtest({ positions: [0, 0, 1, 1], bars, capital: 1e4, costs: { contractSize: 50 } });
    expect(costs.impact).toBeCloseTo(0.002, 9);
  });

  it('does not ignore an impact that it cannot charge', () => {
    expect(() => backtest({ positions: roundTrip, bars: flat, costs: { impact: 1 } })).toThrow(/needs a capital/);
    expect(() => backtest({ positions: roundTrip, bars: flat, costs: { impact: 1 }, capital: 1 })).toThrow(/volume/);
    expect(backtest({ positions: roundTrip, bars: flat, capital: 1 }).notes).toMatchObject([{ code: 'no-impact' }]);
  });
});

it('stops trading once everything is lost', () => {
  const bars = dailyBars([100, 100, 250, 100, 50]);
  const result = backtest({ positions: [-1, -1, -1, -1, -1], bars, costs: free, capital: 10 });
  expect([...result.returns]).toEqual([-1.5, 0, 0, 0, 0]);
  expect(result.money?.equity[4]).toBe(-5);
  expect(result.notes).toMatchObject([{ code: 'ruin' }]);
});

it('takes leading NaN as flat, and names any other bad input', () => {
  const bars = dailyBars([10, 11, 12]);
  expect([...backtest({ positions: [NaN, 1, 1], bars }).position]).toEqual([0, 1, 1]);
  expect(() => backtest({ positions: [1, NaN, 1], bars })).toThrow(/positions\[1\] is NaN/);
  expect(() => backtest({ positions: [1, 1], bars })).toThrow(/2 values where 3/);
  expect(() => backtest({ positions: [1, 1, 1], bars: dailyBars([10, -1, 12]) })).toThrow(/positive prices/);
  const early = { price: bars.close, time: bars.time.map((time) => time - 1) };
  expect(() => backtest({ positions: [1, 1, 1], bars, fills: early })).toThrow(/before the decision/);
});

it('starts the primary and buy-and-hold where the strategy starts', () => {
  const { strategy, primary, buyAndHold } = compareWithBaselines({
    positions: [NaN, 0.5, 0, 0],
    primary: [1, -1, 0, 0],
    bars: dailyBars([10, 50, 100, 110]),
    costs: free,
  });
  expect([strategy.totalReturn, primary?.totalReturn, buyAndHold.totalReturn]).toEqual(closeTo([0.05, -0.1, 0.1]));
});
