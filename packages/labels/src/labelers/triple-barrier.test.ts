import { type Bars, Exit, type Labels, type Ticks } from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { barsOf, expectClose, interleave, randomBars } from '../fixtures/bars.js';
import { TripleBarrier } from './triple-barrier.js';

type Options = ConstructorParameters<typeof TripleBarrier>[0];

const outcome = (labels: Labels, row = 0) => ({
  end: labels.end[row],
  exit: labels.exit[row],
  label: labels.label[row],
  return: Number(labels.return[row].toFixed(9)),
});

/** One bet on the first bar, with a target of 1% and, unless told otherwise, a horizon on the last bar. */
function bet(path: number[] | Bars, options: Options, side?: number, ticks?: Ticks) {
  const bars = Array.isArray(path) ? barsOf(path) : path;
  const labeler = new TripleBarrier({ horizon: { bars: bars.close.length - 1 }, ...options });
  return outcome(labeler.label(bars, { events: [0], target: 0.01, side, ticks }));
}

describe('on closes', () => {
  const lopsided = { profitTake: 2, stopLoss: 1 };

  it('compares simple returns with the target times the multiplier', () => {
    expect(bet([100, 102.01], lopsided).exit).toBe(Exit.profit);
    expect(bet([100, 101.5], lopsided)).toEqual({ end: 1, exit: Exit.time, label: 1, return: 0.015 });
  });

  it('counts a price equal to a barrier as a touch, however it rounds', () => {
    expect(bet([100, 102, 100], lopsided).exit).toBe(Exit.profit);
    expect(bet([100, 90, 100], { stopLoss: 10 }).exit).toBe(Exit.stop);
    expect(bet([100, 110, 100], { profitTake: 10 }).exit).toBe(Exit.profit);
    expect(bet([100, 101.9999999, 100], lopsided).exit).toBe(Exit.time);
  });

  it("applies the stop's own multiplier without a side", () => {
    expect(bet([100, 98.5, 103], lopsided)).toEqual({ end: 1, exit: Exit.stop, label: -1, return: -0.015 });
  });

  it('mirrors the barriers for a short, and labels a gain 1 and a loss 0', () => {
    expect(bet([100, 101.5, 97], lopsided, -1)).toEqual({ end: 1, exit: Exit.stop, label: 0, return: -0.015 });
    expect(bet([100, 98.5, 97], lopsided, -1)).toEqual({ end: 2, exit: Exit.profit, label: 1, return: 0.03 });
    expect(bet([100, 100], lopsided, -1).label).toBe(0);
  });

  it.each([0, null])('switches a barrier off with %s', (off) => {
    expect(bet([100, 50, 101], { stopLoss: off }).exit).toBe(Exit.profit);
    expect(bet([100, 150, 99], { profitTake: off }).exit).toBe(Exit.stop);
  });

  it('labels an expiry 0 on request', () => {
    expect(bet([100, 100.5], { onExpiry: 'zero' })).toMatchObject({ label: 0, return: 0.005 });
    expect(bet([100, 101], { onExpiry: 'zero' }).label).toBe(1);
  });

  it('gives no label when the horizon runs past the data, even after a touch', () => {
    const labeler = new TripleBarrier({ horizon: { bars: 5 } });
    expect(labeler.label(barsOf([100, 100.5]), { events: [0], target: 0.01 }).start).toHaveLength(0);
    expect(labeler.label(barsOf([100, 105]), { events: [0], target: 0.01 }).start).toHaveLength(0);
  });

  it('labels only the bets that touched when there is no horizon', () => {
    const labels = new TripleBarrier({ horizon: null }).label(barsOf([100, 100.9, 99.5, 101]), { target: 0.01 });
    expect([...labels.start, ...labels.end]).toEqual([0, 1, 2, 3, 2, 3]);
  });

  it('skips events whose target is missing, zero or under minTarget', () => {
    const labeler = new TripleBarrier({ horizon: { bars: 1 } });
    const bars = barsOf([1, 2, 3, 4, 5]);
    const target = [NaN, 0, 0.001, 0.01, 0.01];
    expect([...labeler.label(bars, { target }).start]).toEqual([2, 3]);
    expect([...labeler.with({ minTarget: 0.005 }).label(bars, { target }).start]).toEqual([3]);
  });

  it('never lets a bet meet the prices of another instrument', () => {
    const bars = interleave(barsOf([100, 100.5, 102]), barsOf([5, 4, 4]));
    const labels = new TripleBarrier({ horizon: { bars: 2 } }).label(bars, { target: 0.01 });
    expect([...labels.start, ...labels.end, ...(labels.instrument ?? [])]).toEqual([0, 1, 4, 3, 0, 1]);
    expectClose(labels.return, [0.02, -0.2]);
  });

  it('labels both sides, and ends with the later one', () => {
    const labeler = new TripleBarrier({ ...lopsided, horizon: { bars: 3 } });
    const labels = labeler.label(barsOf([100, 98.5, 97, 100]), { target: 0.01, side: 'both' });
    expect(outcome(labels)).toEqual({ end: 2, exit: Exit.stop, label: -1, return: -0.015 });
    expectClose([...(labels.longReturn ?? []), ...(labels.shortReturn ?? []), ...labels.t1], [-0.015, 0.03, 2]);
    expect(labels.side).toBeUndefined();
  });

  it('refuses unusable prices and options', () => {
    expect(() => bet([100, -1], {})).toThrow(/position 1 is -1/);
    expect(() => bet([100, 101], { touch: 'highLow' })).toThrow(/"open"/);
    expect(() => new TripleBarrier({ profitTake: 0, stopLoss: null, horizon: null })).toThrow(/at least one/);
    expect(() => new TripleBarrier({ horizon: 5 as never })).toThrow(/bars/);
    expect(() => new TripleBarrier({ horizon: { duration: 'soon' } })).toThrow(/unit/);
    expect(() => new TripleBarrier({ horizon: { duration: '0s' } })).toThrow(/above 0/);
  });
});

describe('horizons', () => {
  const times = [
    '2024-03-01T15:00Z',
    '2024-03-01T16:00Z',
    '2024-03-04T09:00Z',
    '2024-03-04T15:00Z',
    '2024-03-05T15:00Z',
  ];
  const bars = barsOf([100, 100, 100, 100, 100], times.map(Date.parse));

  it('carries a business day over the weekend, and over a holiday', () => {
    expect(bet(bars, { horizon: { businessDays: 1 } }).end).toBe(3);
    expect(bet(bars, { horizon: { businessDays: 1, holidays: ['2024-03-04'] } }).end).toBe(4);
  });

  it('ends a duration on the first bar at or after it', () => {
    expect(bet(bars, { horizon: { duration: '24h' } }).end).toBe(2);
    expect(bet(bars, { horizon: { duration: '1h' } }).end).toBe(1);
  });

  it('treats bars that share a time as separate bars', () => {
    const labels = new TripleBarrier({ horizon: { bars: 1 } }).label(barsOf([10, 11, 12, 11, 13], [0, 1, 1, 1, 2]), {
      target: 1,
    });
    expectClose(labels.return, [0.1, 0.090909, -0.083333, 0.181818], 6);
  });
});

describe('on highs and lows', () => {
  const secondBar = (open: number, high: number, low: number): Bars => ({
    ...barsOf([100, 100]),
    open: Float64Array.of(100, open),
    high: Float64Array.of(150, high),
    low: Float64Array.of(50, low),
  });
  const touch = 'highLow';

  it("fills at the barrier, and ignores the event's own bar", () => {
    expect(bet(secondBar(100, 105, 100), { touch })).toEqual({ end: 1, exit: Exit.profit, label: 1, return: 0.01 });
  });

  it.each([1, -1])('lets the stop win when a bar touches both barriers of side %d', (side) => {
    expect(bet(secondBar(100, 105, 95), { touch }, side)).toMatchObject({ exit: Exit.stop, return: -0.01 });
  });

  it('fills a gap at the open, whatever follows in that bar', () => {
    expect(bet(secondBar(96, 105, 95), { touch })).toMatchObject({ exit: Exit.stop, return: -0.04 });
    expect(bet(secondBar(103, 105, 95), { touch })).toMatchObject({ exit: Exit.profit, return: 0.03 });
  });
});

describe('on ticks', () => {
  const ticksOf = (price: number[], time: number[]): Ticks => ({
    price: Float64Array.from(price),
    time: Float64Array.from(time),
    size: Float64Array.from(price, () => 1),
  });
  const touch = 'ticks';

  it('exits at the first tick through a barrier, in the bar that holds it', () => {
    const ticks = ticksOf([90, 100, 101.5, 95, 100, 100], [1, 2, 3, 4, 5, 6]);
    const bars = barsOf([100, 100, 100], [2, 5, 6]);
    expect(bet(bars, { touch }, 1, ticks)).toEqual({ end: 1, exit: Exit.profit, label: 1, return: 0.015 });
  });

  it("places ticks that tie with a bar's close by the bars' tick counts", () => {
    const ticks = ticksOf([90, 100, 103, 100], [1, 1, 1, 1]);
    const bars = { ...barsOf([100, 100], [1, 1]), ticks: Float64Array.of(2, 2) };
    expect(bet(bars, { touch }, 1, ticks)).toMatchObject({ exit: Exit.profit, return: 0.03 });
  });

  it('refuses ticks that are absent, unused or from another period', () => {
    const ticks = ticksOf([100], [-5]);
    expect(() => bet([100, 101], { touch })).toThrow(/needs ticks/);
    expect(() => bet([100, 101], {}, 1, ticks)).toThrow(/does not read ticks/);
    expect(() => bet([100, 101], { touch }, 1, ticks)).toThrow(/no tick falls/);
  });
});

it('agrees with following each bet bar by bar', () => {
  const setting = fc.record({
    seed: fc.nat(),
    profitTake: fc.constantFrom(0, 0.5, 2, 6),
    stopLoss: fc.constantFrom(0, 1, 5),
    length: fc.integer({ min: 1, max: 200 }),
    inHours: fc.boolean(),
    touch: fc.constantFrom('close' as const, 'highLow' as const),
    side: fc.constantFrom(1, -1),
  });
  const property = fc.property(setting, ({ seed, length, inHours, side, ...options }) => {
    const bars = randomBars(400, seed);
    const { time, open, high, low, close } = bars;
    const expected: ReturnType<typeof outcome>[] = [];
    close.forEach((entry, start) => {
      const expiry = inHours ? time.findIndex((t) => t >= time[start] + length * 3_600_000) : start + length;
      if (expiry < 0 || expiry >= close.length) return;
      const gain = (price: number): number => side * (price / entry - 1);
      const profit = options.profitTake * 0.01 || Infinity;
      const stop = options.stopLoss * -0.01 || -Infinity;
      let found = { end: expiry, exit: Exit.time as number, return: gain(close[expiry]) };
      for (let end = start + 1; end <= expiry && found.exit === Exit.time; end++) {
        const worstFirst = [gain(low[end]), gain(high[end])].sort((a, b) => a - b);
        const path = options.touch === 'close' ? [gain(close[end])] : [gain(open[end]), ...worstFirst];
        const step = path.findIndex((value) => value <= stop + 1e-12 || value >= profit - 1e-12);
        if (step < 0) continue;
        const barrier = path[step] < 0 ? stop : profit;
        found = { end, exit: path[step] < 0 ? Exit.stop : Exit.profit, return: step === 0 ? path[0] : barrier };
      }
      expected.push({ ...found, label: Number(found.return > 0), return: expect.closeTo(found.return, 8) });
    });
    const horizon = inHours ? { duration: `${length}h` } : { bars: length };
    const labels = new TripleBarrier({ ...options, horizon }).label(bars, { target: 0.01, side });
    expect(Array.from(labels.start, (_, row) => outcome(labels, row))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([0, 1500, 2999])('refuses a close of zero at bar %d, however far it is from any bet', (bar) => {
  const close = new Float64Array(3000).fill(100).fill(0, bar, bar + 1);
  const bars = { time: close.map((_, row) => row), close };
  expect(() => new TripleBarrier().label(bars, { events: [10], target: 0.01 })).toThrow(`position ${bar} is 0`);
});

it('is stopped by an open or a close that lies outside its own bar', () => {
  const range = { high: Float64Array.of(100, 100.5, 100), low: Float64Array.of(100, 99.5, 100) };
  const labeler = new TripleBarrier({ touch: 'highLow', horizon: { bars: 2 } });
  const ending = (open: number, close: number) => {
    const bars = { ...barsOf([100, close, 100]), ...range, open: Float64Array.of(100, open, 100) };
    const labels = labeler.label(bars, { events: [0], target: 0.01 });
    return [labels.end[0], labels.exit[0], labels.return[0]];
  };
  expectClose(ending(100, 97), [1, Exit.stop, -0.01]);
  expectClose(ending(97, 100), [1, Exit.stop, -0.03]);
});

it('is not stopped by an unchanged price when the target has decayed to nearly nothing', () => {
  const labeler = new TripleBarrier({ horizon: { bars: 2 } });
  const { end, exit } = labeler.label(barsOf([100, 100, 100, 100.01]), { target: 1e-28 });
  expect([...end, ...exit]).toEqual([2, 3, Exit.time, Exit.profit]);
});
