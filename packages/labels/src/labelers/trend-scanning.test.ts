import { expect, it } from 'vitest';
import { barsOf, expectClose } from '../fixtures/bars.js';
import reference from '../fixtures/reference.json' with { type: 'json' };
import { trendScan, TrendScanning } from './trend-scanning.js';

const { prices, trends3To9: trends } = reference;
const windows = { minBars: 3, maxBars: 9 };
const unknown = new Array<number>(9).fill(NaN);

it.each([0, 1e7])('matches statsmodels with %d added to the prices', (level) => {
  const { tValue, length } = trendScan(
    prices.map((price) => price + level),
    windows,
  );
  expectClose(tValue, [...trends.map((trend) => trend.tValue), ...unknown], level === 0 ? 9 : 5);
  expectClose(length, [...trends.map((trend) => trend.length), ...unknown]);
});

it('gives a flat line no trend and an exact one an infinite t-value', () => {
  expect(trendScan([5, 5, 5], { minBars: 2, maxBars: 2 }).tValue[0]).toBe(0);
  expectClose(trendScan([NaN, 5, 4, 3], { minBars: 2, maxBars: 2 }).tValue, [NaN, -Infinity, NaN, NaN]);
});

it('takes the return of the chosen trend, but spans every window that it compared', () => {
  const labels = new TrendScanning(windows).label(barsOf(prices));
  expectClose(
    labels.label,
    trends.map(({ tValue }) => Math.sign(tValue)),
  );
  expectClose(
    labels.return,
    trends.map(({ length }, start) => prices[start + length] / prices[start] - 1),
  );
  expectClose(
    labels.end,
    trends.map((_, start) => start + 9),
  );
});

it('signs the return by the side', () => {
  const labels = new TrendScanning(windows).label(barsOf(prices), { side: -1 });
  expectClose(
    labels.label,
    trends.map(({ length }, start) => Number(prices[start + length] < prices[start])),
  );
});

it('labels a weak trend 0', () => {
  const labels = new TrendScanning({ ...windows, minTValue: 3 }).label(barsOf(prices));
  expectClose(
    labels.label,
    trends.map(({ tValue }) => (Math.abs(tValue) < 3 ? 0 : Math.sign(tValue))),
  );
});

it('refuses to be tracked, and windows out of order', () => {
  expect(new TrendScanning().trackable).toBe(false);
  expect(() => new TrendScanning().stream()).toThrow(/hindsight/);
  expect(() => new TrendScanning({ minBars: 30 })).toThrow(/at least minBars/);
});
