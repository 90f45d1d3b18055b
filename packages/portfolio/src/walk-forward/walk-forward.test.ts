import { DAY_MS, frame, inlineExecutor } from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import * as built from '@afml/portfolio';
import { describe, expect, it } from 'vitest';
import { compounded, dailyPanel, expectClose, factorReturns, total } from '../fixtures/samples.js';
import {
  CriticalLineAlgorithm,
  EqualWeight,
  HierarchicalRiskParity,
  type History,
  walkForwardAllocation,
} from '../index.js';

const equal = new EqualWeight();
const hrp = new HierarchicalRiskParity();
/** Three returns to estimate on, then the first purchase at a price of 100. */
const opening = [100, 101, 99, 102, 100];
const hold = { window: 3, rebalance: { rows: 100 }, costBps: 0, maxGap: 1 };
const pair = (a: number[], b: number[]) => dailyPanel({ a: [...opening, ...a], b: [...opening, ...b] });

describe('walkForwardAllocation', () => {
  it('lets weights drift between rebalances', () => {
    const { equity, returns, summary } = walkForwardAllocation(equal, pair([200, 100], [100, 100]), hold);
    expectClose(equity, [1, 1.5, 1]);
    expectClose(returns, [0, 0.5, -1 / 3]);
    expect(summary).toMatchObject({ maxDrawdown: expect.closeTo(1 / 3), annual: null });
  });

  it('charges for the opening purchase and for trading back from drifted weights', () => {
    const options = { ...hold, rebalance: { rows: 1 }, costBps: 100 };
    const { equity, rebalances, summary } = walkForwardAllocation(equal, pair([200], [100]), options);
    expectClose(
      rebalances.map(({ turnover }) => turnover),
      [1, 1 / 3],
    );
    expectClose(equity, [0.99, 0.99 * 1.5 * (1 - 0.01 / 3)]);
    expectClose([summary.turnover, summary.cost, summary.effectiveAssets], [4 / 3, 0.04 / 3, 2]);
  });

  it('charges costs by default', () => {
    expect(walkForwardAllocation(equal, pair([100], [100]), { window: 3 }).equity[0]).toBeCloseTo(0.999, 12);
  });

  it('turns a delisted position into cash', () => {
    const panel = pair([80, NaN, NaN, NaN], [100, 100, 100, 120]);
    expectClose(walkForwardAllocation(equal, panel, hold).equity, [1, 0.9, 0.9, 0.9, 1]);
    const { equity, notes } = walkForwardAllocation(equal, panel, { ...hold, delistingReturn: -0.5 });
    expectClose(equity, [1, 0.9, 0.9, 0.7, 0.8]);
    expect(notes).toMatchObject([{ code: 'delisted', count: 1 }]);
  });

  it('takes the loss across a halt, however long', () => {
    expectClose(walkForwardAllocation(equal, pair([NaN, 50], [100, 100]), hold).equity, [1, 1, 0.75]);
    const long = pair([NaN, NaN, NaN, 50], [100, 100, 100, 100]);
    expectClose(walkForwardAllocation(equal, long, hold).equity, [1, 1, 1, 1, 0.75]);
  });

  it('waits for a price before it buys', () => {
    const panel = dailyPanel({ a: [100, 101, 99, 102, NaN, 204, 408], b: [...opening, 100, 100] });
    expectClose(walkForwardAllocation(equal, panel, hold).equity, [1, 1, 1.5]);
  });

  it('admits a late listing once it has the history, and accepts bounds that name it before then', () => {
    const panel = compounded(factorReturns(3, 200));
    panel.prices.column('a2').fill(NaN, 0, 100);
    const allocator = new EqualWeight({ maxWeight: { a2: 0.2 } });
    const { rebalances } = walkForwardAllocation(allocator, panel, { window: 50, rebalance: { rows: 25 } });
    expectClose(
      rebalances.map(({ weights }) => weights[2]),
      [0, 0, 0, 0, 0.2, 0.2],
    );
  });

  it('sells an asset whose price has stopped moving, but keeps a strategy that is out of the market', () => {
    const returns = factorReturns(3, 300);
    returns.column('a1').fill(0, 100);
    const weightsOf = (history: History) =>
      walkForwardAllocation(equal, history, { window: 100, rebalance: { rows: 25 } })
        .rebalances.slice(0, 4)
        .map(({ weights }) => weights[1]);
    expectClose(weightsOf(compounded(returns)), [1 / 3, 1 / 3, 0, 0]);
    expectClose(weightsOf(returns), [1 / 3, 1 / 3, 1 / 3, 1 / 3]);
  });

  it('keeps an asset whose return is missing on the eve of a rebalance', () => {
    const returns = factorReturns(2, 100);
    returns.column('a1')[39] = NaN;
    expectClose(walkForwardAllocation(equal, returns, { window: 40 }).rebalances[0].weights, [0.5, 0.5]);
  });

  it('never looks ahead', () => {
    const panel = compounded(factorReturns(6, 300));
    panel.prices.column('a1').fill(NaN, 148, 160);
    panel.prices.column('a2').fill(NaN, 149, 152);
    panel.prices.column('a3').fill(100, 130, 220);
    const options = { window: 60, rebalance: { rows: 10 } };
    const whole = walkForwardAllocation(hrp, panel, options);
    for (const rows of [150, 152, 156, 201]) {
      const prices = panel.prices.take([...Array(rows).keys()]);
      const early = walkForwardAllocation(hrp, { time: panel.time.slice(0, rows), prices }, options);
      expect(early.equity).toEqual(whole.equity.slice(0, early.equity.length));
    }
  });

  it('estimates on the window that ends before the row it trades in', () => {
    const returns = factorReturns(5, 100);
    const { rebalances } = walkForwardAllocation(hrp, returns, { window: 40 });
    const rows = Array.from({ length: 40 }, (_, row) => 21 + row);
    expect(rebalances[1].weights).toEqual(hrp.fit(returns.take(rows)).weightVector);
    expect(total(rebalances[1].riskContributions)).toBeCloseTo(1, 12);
  });

  it.each([
    ['weekly', ['2020-01-11', '2020-01-13', '2020-01-20']],
    ['monthly', ['2020-01-11', '2020-02-01', '2020-03-01']],
    ['quarterly', ['2020-01-11', '2020-04-01', '2020-07-01']],
    ['yearly', ['2020-01-11', '2021-01-01']],
  ] as const)('rebalances %s on the first row of the period', (rebalance, dates) => {
    const { time, rebalances } = walkForwardAllocation(equal, compounded(factorReturns(2, 400)), {
      window: 9,
      rebalance,
    });
    expect(rebalances.slice(0, 3).map(({ row }) => time?.[row])).toEqual(
      dates.map((date) => Date.parse(`${date}T24:00Z`)),
    );
  });

  it('annualises by the calendar', () => {
    const prices = Array.from({ length: 400 }, (_, day) => 1.1 ** (day / 365.25) * (day === 1 ? 2 : 1));
    const { annual } = walkForwardAllocation(equal, dailyPanel({ a: prices }), hold).summary;
    expect(annual?.return).toBeCloseTo(0.1, 9);
  });

  it('annualises two years of monthly rows', () => {
    const time = Float64Array.from({ length: 29 }, (_, month) => Date.UTC(2020, month, 1));
    const prices = frame({
      a: time.map((close, row) => 1.1 ** ((close - time[0]) / DAY_MS / 365.25) * (row === 1 ? 2 : 1)),
    });
    expect(walkForwardAllocation(equal, { time, prices }, hold).summary.annual?.return).toBeCloseTo(0.1, 9);
  });

  it('keeps its holdings, with a note, when a window supports no choice', () => {
    const returns = frame({ a: [0.02, -0.01, 0.03, -0.02, -0.01, -0.03, 0.01, -0.01] });
    const allocator = new CriticalLineAlgorithm({ objective: 'max-sharpe' });
    const { equity, notes } = walkForwardAllocation(allocator, returns, { ...hold, rebalance: { rows: 3 } });
    expect(equity[4]).toBeCloseTo(0.99 * 0.97 * 1.01 * 0.99, 12);
    expect(notes).toMatchObject([{ code: 'skipped-rebalances', count: 1 }]);
  });

  it('refuses prices given as returns, a history that is too short, and bounds that fail on some date', () => {
    const panel = compounded(factorReturns(3, 100));
    expect(() => walkForwardAllocation(hrp, panel.prices, { window: 20 })).toThrow(/look like prices/);
    expect(() => walkForwardAllocation(hrp, panel)).toThrow(/window of 252/);
    expect(() => walkForwardAllocation(hrp.with({ maxWeight: 0.2 }), panel, { window: 20 })).toThrow(
      /2020-01-22.*Infeasible/,
    );
  });
});

describe('compareAllocators', () => {
  it('walks every built-in method over the same rows, with the same result on threads', async () => {
    const panel = compounded(factorReturns(6, 400));
    const inline = await built.compareAllocators(panel, { executor: inlineExecutor });
    expect(Object.keys(inline)).toEqual(['hrp', 'herc', 'nco', 'cla', 'erc', 'ivp', 'equal']);
    expect(inline.hrp).toEqual(walkForwardAllocation(hrp, panel));
    const executor = threadExecutor({ workers: 2, inlineBelowMs: 0 });
    expect(await built.compareAllocators(panel, { executor }).finally(() => executor.close())).toEqual(inline);
  });
});
