import { expect, it } from 'vitest';
import { dailyBars, randomWalk } from '../fixtures/markets.js';
import { blockBootstrap, blockBootstrapRows, bootstrapBars } from '../index.js';

it('draws blocks of the stated mean length', () => {
  const rows = blockBootstrapRows(50_000, { blockLength: 20 });
  const blocks = rows.filter((row, i) => row !== rows[i - 1] + 1).length;
  expect(rows.length / blocks / 20).toBeCloseTo(1, 1);
});

it('draws the first and last rows as often as the others', () => {
  const counts = [0, 0, 0, 0, 0];
  for (let seed = 0; seed < 2000; seed++)
    for (const row of blockBootstrapRows(5, { blockLength: 3, seed })) counts[row]++;
  for (const count of counts) expect(count / 2000).toBeCloseTo(1, 1);
});

it('depends on the seed alone, and keeps the warm-up', () => {
  const returns = [NaN, ...randomWalk(30)];
  expect(blockBootstrap(returns)).toEqual(blockBootstrap(returns));
  expect(blockBootstrap(returns, { seed: 2 })).not.toEqual(blockBootstrap(returns));
  expect(blockBootstrap(returns).findLastIndex(Number.isNaN)).toBe(0);
});

it('chains whole bars into a new history on the old clock', () => {
  const close = randomWalk(100);
  const bars = dailyBars(close, { high: close.map((price) => 1.01 * price), volume: close.map((_, row) => row) });
  const { time, close: closes, high = [], volume = [] } = bootstrapBars(bars);
  expect(time).toEqual(bars.time);
  for (let i = 1; i < 100; i++) {
    expect(closes[i] / closes[i - 1]).toBeCloseTo(close[volume[i]] / close[volume[i] - 1], 12);
    expect(high[i] / closes[i]).toBeCloseTo(1.01, 12);
  }
});
