import { splitByInstrument } from '@afml/core';
import { dropBadPrints, TickBars } from '@afml/data';
import { readBars, readTicks } from '@afml/data/node';
import { describe, expect, it } from 'vitest';
import { hasMarketFiles, marketFile } from '../../../../test/market-files.js';
import { backtest, estimateSpread, fillsOnTicks, periodsPerYear, sharpeRatio, tradingDays } from '../index.js';

const cleanTicks = async (name: string) => dropBadPrints(await readTicks(marketFile(name), { cache: false }));
const barsOf = (name: string) => readBars(marketFile(name), { cache: false });

function expectBetween(value: number, low: number, high: number): void {
  expect(value).toBeGreaterThan(low);
  expect(value).toBeLessThan(high);
}

describe.skipIf(!hasMarketFiles)('on real files', { timeout: 60_000 }, () => {
  it('finds a spread of about a cent in a week of SPY trades', async () => {
    const ticks = await cleanTicks('ticks/SPY_2013-10-07_to_11_trades.csv.gz');
    expectBetween((estimateSpread(ticks).bps / 1e4) * ticks.price[0], 0.008, 0.016);
    expect(tradingDays(ticks.time)).toBe(5);
  });

  it('takes away, by a second of latency, what a reversion rule seems to earn on Binance trades', async () => {
    const ticks = await cleanTicks('ticks/binance_spot_BTCUSDT-trades-2019-04.zip');
    expectBetween(estimateSpread(ticks).bps, 1, 3);
    const bars = new TickBars({ threshold: 10 }).transform(ticks);
    const positions = bars.close.map((price, i) => Math.sign(bars.close[i - 1] - price));
    const t = (fills: { price: Float64Array; time: Float64Array }) =>
      sharpeRatio(backtest({ positions, bars, fills, costs: { bps: 0 } }).returns) * Math.sqrt(positions.length);
    expect(t({ price: bars.close, time: bars.time })).toBeGreaterThan(8);
    expect(t(fillsOnTicks(bars, ticks))).toBeLessThan(3);
  });

  it.each([
    ['bars/ES_dollar_bars_2015-2016.csv', 1, 3],
    ['bars/yahoo_ORCL_daily_1995-2014.csv', 2, 10],
    ['bars/sp500_index_daily_1990-2022.csv.gz', 1, 4],
  ])('gives %s a spread between %d and %d bp', async (name, low, high) => {
    expectBetween(estimateSpread(await barsOf(name)).bps, low, high);
  });

  it('gives every liquid ETF a spread of a few bp, and about 252 days a year', async () => {
    for (const { table } of splitByInstrument(await barsOf('panels/mlfinlab_23etfs_2008-2016.csv'))) {
      expectBetween(estimateSpread(table).bps, 0.5, 6);
      expectBetween(periodsPerYear(table.time), 250, 254);
    }
  });
});
