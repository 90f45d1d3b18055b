import { toTicks } from '@afml/data';
import { expect, it } from 'vitest';
import { everyDay, randomWalk, weekdays } from '../fixtures/markets.js';
import { resolveCosts } from '../index.js';

const close = randomWalk(100);
const filled = (size) => new Float64Array(close.length).fill(size);
const feeOn = (data, costs?) => resolveCosts(data, costs).costs.feeBps;

it('charges a crypto fee where sizes are fractional and weekends are traded, and says so', () => {
  const bars = { time: everyDay(100), close, volume: filled(12.5) };
  const morning = toTicks({ time: [...close.keys()], price: close, size: filled(0.03) });
  expect([feeOn(bars), feeOn(morning), feeOn(bars, { feeBps: 2 })]).toEqual([10, 10, 2]);
  expect(resolveCosts(bars).description).toContain('like crypto');
});

it('charges the low fee on adjusted share volumes, on whole contracts, on empty weekends, and where there is no volume', () => {
  const markets = [
    { time: weekdays(100), close, volume: filled(12.5) },
    { time: everyDay(100), close, volume: filled(12) },
    { time: everyDay(100), close, volume: close.map((_, day) => (day % 7 < 5 ? 0.5 : 0)) },
    { time: everyDay(100), close },
  ];
  expect(markets.map((bars) => feeOn(bars))).toEqual([1, 1, 1, 1]);
});
