import { describe, expect, it } from 'vitest';
import { toTicks } from '../columns/tables.js';
import { syntheticTicks } from '../synthetic/markets.js';
import { dropBadPrints } from './bad-prints.js';

const market = () => syntheticTicks({ length: 2000, spacing: '1s', spread: 1e-4 });
const scaledFrom = (prices: Float64Array, first: number, factor: number) =>
  prices.map((price, row) => (row >= first ? price * factor : price));

describe('dropBadPrints', () => {
  it('drops lone prints and short runs of them, high or low, and counts them after the earlier notes', () => {
    const ticks = { ...market(), notes: [{ code: 'earlier', message: 'Kept.' }] };
    const factors = new Map([
      [100, 1.01],
      [500, 0],
      [900, 0.99],
      [901, 0.99],
      [902, 0.99],
      [1500, 100],
      [1999, -1],
    ]);
    const cleaned = dropBadPrints({
      ...ticks,
      price: ticks.price.map((price, row) => price * (factors.get(row) ?? 1)),
    });
    expect(cleaned.price).toEqual(ticks.price.filter((_, row) => !factors.has(row)));
    expect(cleaned.side).toEqual(ticks.side.filter((_, row) => !factors.has(row)));
    expect(cleaned.notes).toMatchObject([{ code: 'earlier' }, { code: 'bad-prints', count: 7 }]);
  });

  it('is not blinded by a wild print among the first twenty, which pass unjudged', () => {
    const ticks = market();
    ticks.price[5] *= 100;
    ticks.price[30] *= 1.02;
    expect(dropBadPrints(ticks).price).toEqual(ticks.price.filter((_, row) => row !== 30));
  });

  it('follows a real jump from its fourth print on', () => {
    const ticks = market();
    const price = scaledFrom(ticks.price, 1000, 0.9);
    expect(dropBadPrints({ ...ticks, price }).price).toEqual(price.filter((_, row) => row < 1000 || row > 1002));
  });

  it('passes an opening gap whole, and is alert again soon after', () => {
    const { time, price, size } = market();
    const ticks = {
      time: time.map((at, row) => (row >= 1000 ? at + 3_600_000 : at)),
      price: scaledFrom(price, 1000, 1.2),
      size,
    };
    expect(dropBadPrints(ticks)).toBe(ticks);
    ticks.price[1003] = price[1003];
    expect(dropBadPrints(ticks).time).toHaveLength(1999);
  });

  it('still judges a thin market, in which every wait is long', () => {
    const ticks = syntheticTicks({ length: 500, spacing: '1d' });
    ticks.price[300] *= 10;
    expect(dropBadPrints(ticks).notes?.[0].count).toBe(1);
  });

  it.each([
    ['a random walk', {}],
    ['a wide bounce alone', { volatility: 0, spread: 0.02 }],
    ['a bounce with persistent sides', { spread: 0.002, sidePersistence: 0.9 }],
    ['volatility clusters', { clustering: 0.8, volatility: 0.05 }],
    ['several instruments', { instruments: 3, volatility: 0.1 }],
  ])('drops nothing from %s', (_title, options) => {
    const ticks = syntheticTicks({ length: 100_000, ...options });
    expect(dropBadPrints(ticks).time.length).toBe(ticks.time.length);
  });

  it('drops under one print in a thousand from fat tails', () => {
    expect(dropBadPrints(syntheticTicks({ length: 100_000, tailDegrees: 3 })).time.length).toBeGreaterThan(99_900);
  });

  it('learns a coarse price step that first shows after a long still spell', () => {
    const price = Array.from({ length: 3000 }, (_, row) => (row % 50 === 49 ? 0.51 : 0.5));
    const cleaned = dropBadPrints(toTicks({ time: [...price.keys()], price, size: price }));
    expect(cleaned.time.length).toBeGreaterThan(2990);
  });

  it('learns a bounce that is rare and far wider than the other moves', () => {
    for (let seed = 0; seed < 10; seed++) {
      const ticks = syntheticTicks({ seed, length: 5000, spacing: '1s', spread: 0.005, sidePersistence: 0.9 });
      expect(dropBadPrints(ticks).time.length).toBeGreaterThan(4970);
    }
  });

  it('works on prices that cross zero', () => {
    const ticks = market();
    const crossing = { ...ticks, price: ticks.price.map((price) => price - 100) };
    expect(dropBadPrints(crossing)).toBe(crossing);
  });

  it('refuses a missing price and an even window', () => {
    const ticks = market();
    expect(() => dropBadPrints(ticks, { window: 4 })).toThrow('odd');
    ticks.price[9] = NaN;
    expect(() => dropBadPrints(ticks)).toThrow('Tick 9 has the price NaN');
  });
});
