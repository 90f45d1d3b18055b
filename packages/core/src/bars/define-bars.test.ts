import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import type { Ticks } from '../columns/market.js';
import { sliceTable } from '../columns/table.js';
import { Random } from '../random/random.js';
import { tickRule } from '../stats/tick-rule.js';
import { defineBars } from './define-bars.js';
import type { BarsDefinition } from './definition.js';

const EveryNth = defineBars({
  id: 'test/every-nth',
  version: 1,
  schema: z.strictObject({ n: z.int(), lot: z.number().default(10) }),
  roundLot: ({ lot }) => lot,
  init: () => ({ count: 0 }),
  nextClose(state, _ticks, from, to, { n }) {
    for (let row = from; row < to; row++) if (++state.count % n === 0) return row + 1;
    return -1;
  },
});

function barsWith(rule: Partial<BarsDefinition>) {
  const definition = { id: 'test/odd', version: 1, schema: z.strictObject({}), init: () => ({}), nextClose: () => -1 };
  return new (defineBars({ ...definition, ...rule }))({});
}

function ticksOf(price: number[], size: number[] = price.map(() => 1)): Ticks {
  return { time: Float64Array.from(price.keys()), price: Float64Array.from(price), size: Float64Array.from(size) };
}

/** Prices cross zero and often repeat; some sizes are zero, and some sides unknown. */
function randomTicks(rows: number, seed: number, moveShare: number, withSides: boolean): Ticks {
  const random = new Random(seed);
  let price = 1;
  const ticks = ticksOf(
    Array.from({ length: rows }, () => (price += random.float() < moveShare ? random.normal() : 0)),
    Array.from({ length: rows }, () => random.int(40)),
  );
  return withSides ? { ...ticks, side: Int8Array.from(ticks.time, () => random.int(3) - 1) } : ticks;
}

describe('defineBars', () => {
  it('gives the same columns as summing each bar by brute force', () => {
    const sizes = [fc.integer({ min: 1, max: 9000 }), fc.constantFrom(1, 2, 7, 100, 4097)] as const;
    const property = fc.property(
      ...sizes,
      fc.nat(),
      fc.constantFrom(0.02, 0.5, 1),
      fc.boolean(),
      (rows, n, seed, moveShare, withSides) => {
        const ticks = randomTicks(n < 7 ? rows % 200 : rows, seed, moveShare, withSides);
        const sides = tickRule(ticks.price).map((ruled, row) => ticks.side?.[row] || ruled);
        const bars = new EveryNth({ n }).transform(ticks);
        expect(bars.time.length).toBe(Math.floor(ticks.time.length / n));
        for (let bar = 0; bar < bars.time.length; bar += 1 + (bar >> 3)) {
          const trades = Array.from({ length: n }, (_, k) => bar * n + k).map((row) => ({
            price: ticks.price[row],
            size: ticks.size[row],
            side: sides[row],
          }));
          const sum = (of: (trade: (typeof trades)[0]) => number | boolean) =>
            trades.reduce((total, trade) => total + Number(of(trade)), 0);
          const prices = trades.map(({ price }) => price);
          const volume = sum(({ size }) => size);
          const value = sum(({ price, size }) => price * size);
          const expected = {
            time: bar * n + n - 1,
            open: prices[0],
            high: Math.max(...prices),
            low: Math.min(...prices),
            close: prices[n - 1],
            volume,
            value,
            vwap: volume > 0 ? value / volume : prices[n - 1],
            ticks: n,
            buyVolume: sum(({ size, side }) => side > 0 && size),
            sellVolume: sum(({ size, side }) => side < 0 && size),
            buyTicks: sum(({ side }) => side > 0),
            signedRootValue: sum(({ price, size, side }) => side * Math.sqrt(Math.abs(price * size))),
            roundTicks: sum(({ size }) => size > 0 && size % 10 === 0),
          };
          for (const [name, number] of Object.entries(expected))
            expect(bars[name as 'time'][bar], name).toBeCloseTo(number, 6);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('counts round sizes in fractional lots', () => {
    const bars = new EveryNth({ n: 4, lot: 0.01 }).transform(ticksOf([1, 1, 1, 1], [0.07, 0.29, 0.0712, 0]));
    expect([...bars.roundTicks]).toEqual([2]);
  });

  it('averages the spread over the trades that have one', () => {
    const ticks = ticksOf([1, 2, 3]);
    expect(new EveryNth({ n: 3 }).transform(ticks).spread).toBeUndefined();
    expect(new EveryNth({ n: 3 }).transform({ ...ticks, spread: Float64Array.of(1, NaN, 2) }).spread).toEqual(
      Float64Array.of(1.5),
    );
  });

  it('shares one empty result between pushes that close no bar', () => {
    const stream = new EveryNth({ n: 5 }).stream();
    const ticks = ticksOf([1, 2]);
    expect(stream.push(sliceTable(ticks, 0, 1))).toBe(stream.push(sliceTable(ticks, 1)));
  });

  it('follows instruments by name when chunks number them differently', () => {
    const stream = new EveryNth({ n: 2 }).stream();
    stream.push({ ...ticksOf([10, 20]), instrument: Int32Array.of(0, 1), instruments: ['A', 'B'] });
    const bars = stream.push({
      ...ticksOf([21]),
      time: Float64Array.of(5),
      instrument: Int32Array.of(0),
      instruments: ['B'],
    });
    expect([bars.open[0], bars.close[0], bars.instrument?.[0], bars.instruments]).toEqual([20, 21, 0, ['B']]);
    expect(stream.pending()).toMatchObject({ close: Float64Array.of(10), instruments: ['A'] });
  });

  it.each([
    ['price', NaN, /Tick \d+ has the price NaN/],
    ['price', Infinity, /has the price Infinity/],
    ['size', -1, /has the size -1/],
    ['size', NaN, /has the size NaN/],
    ['time', NaN, /has the time NaN/],
    ['time', -Infinity, /has the time -Infinity/],
    ['side', 2, /has the side 2/],
    ['side', -128, /has the side -128/],
  ] as const)('refuses a %s of %d wherever it stands', (column, value, message) => {
    for (const row of [0, 1, 4095, 4096, 5000]) {
      const ticks = randomTicks(5001, 1, 0.5, true) as Required<Ticks>;
      ticks[column][row] = value;
      expect(() => new EveryNth({ n: 9 }).transform(ticks)).toThrow(message);
      expect(() => new EveryNth({ n: 9 }).stream().push(ticks)).toThrow(message);
    }
  });

  it('refuses a decreasing time, within a chunk or across two', () => {
    for (const row of [1, 4096, 5000]) {
      const ticks = randomTicks(5001, 1, 0.5, false);
      ticks.time[row] -= 2;
      expect(() => new EveryNth({ n: 9 }).transform(ticks)).toThrow(`Tick ${row} is earlier`);
    }
    const stream = new EveryNth({ n: 9 }).stream();
    stream.push(ticksOf([1, 2]));
    expect(() => stream.push(ticksOf([3]))).toThrow('Tick 0 is earlier');
  });

  it('refuses columns that are missing or of different lengths', () => {
    const ticks = ticksOf([1, 2]);
    for (const bad of [{ ...ticks, size: Float64Array.of(1) }, { time: ticks.time, close: ticks.price }, undefined]) {
      expect(() => new EveryNth({ n: 1 }).transform(bad as Ticks)).toThrow('toTicks');
    }
  });

  it('leaves a stream as it was after a refused chunk', () => {
    const stream = new EveryNth({ n: 2 }).stream();
    stream.push(ticksOf([1]));
    const before = stream.snapshot();
    expect(() => stream.push(ticksOf([2, 3, NaN]))).toThrow('price NaN');
    expect(stream.snapshot()).toEqual(before);
  });

  it('refuses a snapshot taken with other options', () => {
    expect(() => new EveryNth({ n: 2 }).stream(new EveryNth({ n: 3 }).stream().snapshot())).toThrow('other settings');
  });

  it.each<[string, Partial<BarsDefinition>, RegExp]>([
    ['never moves on', { nextClose: (_state, _ticks, from) => from }, /nextClose returned 0/],
    ['runs past the rows', { nextClose: (_state, _ticks, _from, to) => to + 1 }, /nextClose returned 3/],
    [
      'stamps a bar before its last trade',
      { nextClose: (_state, _ticks, _from, to) => to, closeTime: () => 0 },
      /closeTime/,
    ],
    ['throws', { nextClose: () => JSON.parse('{') }, /plugin "test": test\/odd failed/],
    [
      'makes other bars',
      { nextClose: () => new EveryNth({ n: 1 }).transform(ticksOf([1])).time.length },
      /inside a rule/,
    ],
  ])('reports a rule that %s', (_title, rule, message) => {
    expect(() =>
      barsWith(rule)
        .stream()
        .push(ticksOf([1, 2])),
    ).toThrow(message);
    expect(new EveryNth({ n: 1 }).transform(ticksOf([7])).close[0]).toBe(7);
  });
});
