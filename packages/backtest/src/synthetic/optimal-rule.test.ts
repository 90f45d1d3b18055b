import { describe, expect, it } from 'vitest';
import { normalReturns, randomWalk } from '../fixtures/markets.js';
import {
  fitOrnsteinUhlenbeck,
  optimalTradingRule,
  optimalTradingRuleForPrices,
  simulateOrnsteinUhlenbeck,
  tradingRuleMesh,
} from '../index.js';

describe('fitOrnsteinUhlenbeck', () => {
  it('recovers the parameters of a simulated process', () => {
    const fit = fitOrnsteinUhlenbeck(simulateOrnsteinUhlenbeck({ length: 20_000, halfLife: 8, mean: -3, sigma: 0.5 }));
    expect(Number(fit.halfLife) / 8).toBeCloseTo(1, 1);
    expect(fit).toMatchObject({ mean: expect.closeTo(-3, 0), sigma: expect.closeTo(0.5, 1), randomWalk: false });
  });

  it('takes about one random walk in twenty for mean reversion, even through a bid-ask bounce', () => {
    const fooled = Array.from({ length: 400 }, (_, seed) => {
      const bounce = normalReturns(300, { seed: 1000 + seed });
      return fitOrnsteinUhlenbeck(randomWalk(300, { seed }).map((price, i) => price + Math.sign(bounce[i])));
    }).filter(({ randomWalk }) => !randomWalk).length;
    expect(fooled).toBeGreaterThan(8);
    expect(fooled).toBeLessThan(36);
  });

  it('is no more fooled by a random walk that compounds', () => {
    const fits = Array.from({ length: 300 }, (_, seed) =>
      fitOrnsteinUhlenbeck(randomWalk(400, { seed, deviation: 0.12 })),
    );
    expect(fits.filter(({ randomWalk }) => !randomWalk).length).toBeLessThan(23);
  });

  it('refuses short and constant series', () => {
    expect(() => fitOrnsteinUhlenbeck([1, 2, 3])).toThrow(/needs 30 prices/);
    expect(() => fitOrnsteinUhlenbeck(new Float64Array(50).fill(7))).toThrow(/no random part/);
  });
});

describe('the mesh of trading rules', () => {
  const book = { maxSteps: 101, paths: 10_000 };

  it.each([
    { forecast: 0, halfLife: 5, sharpe: [3.3, 4.6], profit: [1, 2], stop: [7, 10] },
    { forecast: 0, halfLife: 10, sharpe: [1.8, 2.4], profit: [1, 2.5], stop: [8, 10] },
    { forecast: 0, halfLife: 25, sharpe: [0.45, 0.6], profit: [1, 3], stop: [9, 10] },
    { forecast: 0, halfLife: 100, sharpe: [0.07, 0.14], profit: [1, 5], stop: [8, 10] },
    { forecast: 5, halfLife: 5, sharpe: [12, 14], profit: [5.5, 6.5], stop: [3, 10] },
    { forecast: 5, halfLife: 10, sharpe: [8.8, 10.3], profit: [4.5, 5.5], stop: [7, 10] },
    { forecast: 5, halfLife: 25, sharpe: [2.4, 3], profit: [2.5, 4], stop: [9, 10] },
    { forecast: 5, halfLife: 50, sharpe: [0.72, 0.88], profit: [3, 6], stop: [9, 10] },
    { forecast: 5, halfLife: 100, sharpe: [0.32, 0.4], profit: [3.5, 8], stop: [9, 10] },
    { forecast: 10, halfLife: 5, sharpe: [19.5, 22], profit: [9.5, 10], stop: [1, 10] },
  ])(
    'finds the region of §13.6 for forecast $forecast and half-life $halfLife',
    ({ forecast, halfLife, ...region }) => {
      const { best } = optimalTradingRule({ forecast, halfLife, ...book });
      const found = { sharpe: best?.sharpe, profit: best?.profitTake, stop: best?.stopLoss };
      for (const name of ['sharpe', 'profit', 'stop'] as const) {
        expect(found[name], name).toBeGreaterThanOrEqual(region[name][0]);
        expect(found[name], name).toBeLessThanOrEqual(region[name][1]);
      }
    },
  );

  it('negates the Sharpe ratio when the forecast is negated and the levels swap', () => {
    const up = tradingRuleMesh({ forecast: 5, halfLife: 50, profitTakes: [3], stopLosses: [6], paths: 20_000 });
    const down = tradingRuleMesh({ forecast: -5, halfLife: 50, profitTakes: [6], stopLosses: [3], paths: 20_000 });
    expect(up.sharpe[0][0]).toBeCloseTo(-down.sharpe[0][0], 1);
  });

  it('holds for exactly the step limit when no level is reached', () => {
    const mesh = tradingRuleMesh({
      forecast: 8,
      halfLife: 100,
      sigma: 1e-6,
      profitTakes: [9],
      stopLosses: [9],
      paths: 100,
    });
    expect(mesh.meanSteps).toEqual([[100]]);
    expect(mesh.mean[0][0]).toBeCloseTo(4, 4);
  });

  it('names no rule on a random walk, or on a process too slow to tell from one', () => {
    const { best, statement, mesh } = optimalTradingRule({ halfLife: Infinity, paths: 20_000 });
    expect({ best, statement }).toEqual({ best: null, statement: expect.stringMatching(/^No rule is optimal/) });
    expect(Math.max(...mesh.sharpe.flat().map(Math.abs))).toBeLessThan(0.025);
    expect(optimalTradingRule({ halfLife: 1e6, paths: 5000 }).best).toBeNull();
  });

  it('refuses a simulation that would not finish', () => {
    expect(() => tradingRuleMesh({ halfLife: 5, paths: 1e9 })).toThrow(/too many/);
  });
});

describe('optimalTradingRuleForPrices', () => {
  const prices = simulateOrnsteinUhlenbeck({ length: 5000, halfLife: 10, mean: 50, sigma: 0.1 });

  it('trades towards the mean, in price units', () => {
    const { side, best } = optimalTradingRuleForPrices(prices, { entry: 50.5, paths: 3000 });
    expect(side).toBe('short');
    expect(best?.profitTake).toBeCloseTo(0.5, 0.7);
  });

  it('finds nothing good on the wrong side, or in a random walk', () => {
    expect(optimalTradingRuleForPrices(prices, { entry: 52, side: 'long', paths: 3000 }).best).toBeNull();
    expect(optimalTradingRuleForPrices(randomWalk(2000), { paths: 100 }).statement).toMatch(/told from a random walk/);
  });
});
