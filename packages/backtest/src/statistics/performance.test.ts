import { describe, expect, it } from 'vitest';
import { dailyBars, everyDay, normalReturns, randomWalk, weekdays } from '../fixtures/markets.js';
import { averageHoldingPeriod, backtest, breakEvenCost, concentration, findBets, performance } from '../index.js';

describe('bets', () => {
  it('end on going flat or reversing, and each pays for its own entry and exit', () => {
    const bars = dailyBars(new Array(7).fill(100));
    const bets = findBets(backtest({ positions: [0.5, 1, -0.5, 0, 1, 1, 1], bars, costs: { bps: 1 } }));
    expect(bets).toEqual([
      { start: 0, end: 2, side: 1, open: false, return: expect.closeTo(-2e-4, 7) },
      { start: 2, end: 3, side: -1, open: false, return: expect.closeTo(-1e-4, 7) },
      { start: 4, end: 7, side: 1, open: true, return: expect.closeTo(-1e-4, 7) },
    ]);
  });

  it('weigh the holding period by size', () => {
    // Units bought at 0 and 1 are sold at 3; a short from 3 is covered at 4.
    expect(averageHoldingPeriod([1, 2, 2, -1, 0])).toBeCloseTo((3 + 2 + 1) / 3, 12);
    expect(averageHoldingPeriod([0, 1, 1])).toBeNaN();
  });

  it('show concentration in gains, losses and months, empty months included', () => {
    const time = [0, 0, 0, 0, 0, 2].map((month) => Date.UTC(2024, month, 5));
    expect(concentration([1, 1, 2, -1, -1, -1], time)).toEqual({
      gains: expect.closeTo(1 / 16, 12),
      losses: expect.closeTo(0, 12),
      months: expect.closeTo(7 / 12, 12),
    });
    expect(concentration([1, 2])).toEqual({ gains: null, losses: null, months: null });
  });
});

describe('performance', () => {
  const close = randomWalk(300, { mean: 0.002 });
  const input = { positions: close.map((_, i) => Math.sign(Math.sin(i / 5) + 0.8)), bars: dailyBars(close) };

  it('finds the cost at which the mean return vanishes', () => {
    const bps = breakEvenCost(backtest(input));
    const { perPeriod, shortfall } = performance(backtest({ ...input, costs: { bps } }));
    expect(perPeriod.mean).toBeCloseTo(0, 14);
    expect(shortfall?.costBps).toBeCloseTo(bps, 9);
  });

  it('summarises trading from positions alone', () => {
    const { trading } = performance({ returns: [0.1, 0.1, 0, -0.05], position: [1, 1, 0, -0.5] });
    expect(trading).toMatchObject({ bets: 2, hitRatio: 0.5, longShare: 0.5, turnover: 2.5, timeInMarket: 0.75 });
    expect(trading?.averageGain).toBeCloseTo(0.21, 12);
  });

  it('annualises from the times, or from a stated period', () => {
    const { annual, perPeriod } = performance({ returns: normalReturns(400), time: everyDay(400) });
    expect(annual?.sharpe).toBeCloseTo(Number(perPeriod.sharpe) * Math.sqrt(365.25), 12);
    expect(performance({ returns: [0.1, 0.1, 0, 0] }, { periodsPerYear: 2 }).annual?.return).toBeCloseTo(0.1, 12);
  });

  it('shows no annual figure under 30 trading days, or with no calendar', () => {
    const over = (days: number) => performance({ returns: normalReturns(days), time: weekdays(days) }).annual;
    expect(over(29)).toBeNull();
    expect(over(30)).not.toBeNull();
    expect(performance({ returns: normalReturns(29) }, { periodsPerYear: 252 }).annual).toBeNull();
    expect(performance({ returns: normalReturns(500) }).annual).toBeNull();
  });

  it('survives JSON, with null for every score of a record that has none', () => {
    const idle = performance(backtest({ ...input, positions: new Float64Array(300) }));
    for (const summary of [performance(backtest(input)), idle, performance({ returns: [], time: [] })]) {
      expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
    }
    expect(idle).toMatchObject({ psr: null, perPeriod: { sharpe: null, sortino: null }, trading: { bets: 0 } });
  });
});
