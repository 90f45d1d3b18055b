import { expect, it } from 'vitest';
import { z } from 'zod';
import type { Bars } from '../columns/market.js';
import { defineLabeler } from './define-labeler.js';

const NextBar = defineLabeler({
  id: 'demo/next-bar',
  version: 1,
  schema: z.strictObject({ overshoot: z.int().default(0) }),
  resolve: ({ bars: { close }, bets: { start, side } }, { overshoot }) => ({
    end: start.map((bar) => (bar + 1 < close.length ? bar + 1 + overshoot : -1)),
    return: Float64Array.from(start, (bar, bet) => (side?.[bet] ?? 1) * (close[bar + 1] / close[bar] - 1)),
  }),
  tracking: {
    init: () => null,
    step: (_, { bets, offset }) => ({
      opened: { start: bets.start.map((bar) => offset + bar), profitPrice: bets.target, stopPrice: bets.target },
      closed: {
        start: new Int32Array(0),
        end: new Int32Array(0),
        return: new Float64Array(0),
        exit: new Uint8Array(0),
      },
    }),
  },
});

const labeler = new NextBar();
const bars: Bars = { time: Float64Array.of(0, 10, 10, 20, 30), close: Float64Array.of(4, 8, 4, 4, 2) };
const mixed: Bars = { ...bars, instrument: Int32Array.of(1, 0, 1, 0, 1), instruments: ['A', 'B'] };

it('labels every bar by the sign of its return, and drops the bets with no end', () => {
  const labels = labeler.label(bars);
  expect([...labels.label]).toEqual([1, -1, 0, -1]);
  expect([...labels.t0, ...labels.t1]).toEqual([0, 10, 10, 20, 10, 10, 20, 30]);
});

it('keeps only the sign of a side, and skips 0 and NaN', () => {
  const labels = labeler.label(bars, { side: [-0.3, 0, NaN, -7, 1] });
  expect([...labels.start, ...(labels.side ?? []), ...labels.label]).toEqual([0, 3, -1, -1, 0, 1]);
});

it('orders the events, keeps repeats, and leaves the array that it was given alone', () => {
  const events = Int32Array.of(3, 0, 3, 1);
  const labels = labeler.label(bars, { events, target: [0.1, NaN, 0.3, 0.4, 0.5] });
  expect([...labels.start, ...labels.target]).toEqual([0, 3, 3, 0.1, 0.4, 0.4]);
  expect([...events]).toEqual([3, 0, 3, 1]);
});

it('resolves each instrument alone, and answers in rows of all the bars', () => {
  const labels = labeler.label(mixed, { side: 'both' });
  expect([...labels.end, ...(labels.instrument ?? [])]).toEqual([2, 3, 4, 1, 0, 1]);
  expect([...(labels.shortReturn ?? [])].slice(1)).toEqual([0.5, 0.5]);
});

it('gives no labels for no bars or no events', () => {
  expect(labeler.label({ time: new Float64Array(0), close: new Float64Array(0) }).start).toHaveLength(0);
  expect(labeler.label(mixed, { events: [] }).t1).toHaveLength(0);
});

it('refuses misaligned series, unknown rows and options, and times that go back', () => {
  expect(() => labeler.label(bars, { events: [0], target: [0.1] })).toThrow(/one value for each bar/);
  expect(() => labeler.label(bars, { events: [5] })).toThrow(/no row 5/);
  expect(() => labeler.label(bars, { target: -0.1 })).toThrow(/target at bar 0/);
  expect(() => labeler.label(bars, { sides: 1 } as never)).toThrow(/side/);
  expect(() => labeler.label(bars, { side: 'long' as never })).toThrow(/both/);
  expect(() => labeler.label({ ...bars, time: bars.time.toReversed() })).toThrow(/Bar 1 is earlier/);
});

it('names the plugin whose bet ends outside the bars', () => {
  expect(() => new NextBar({ overshoot: 9 }).label(bars)).toThrow(/demo\/next-bar failed/);
});

it("counts a stream's positions for each instrument, across snapshots", () => {
  const at = (time: number, name: string): Bars => ({
    time: Float64Array.of(time),
    close: Float64Array.of(1),
    instruments: [name],
  });
  const first = labeler.stream();
  first.push({ bars: at(5, 'A') });
  const stream = labeler.stream(first.snapshot());
  expect([...stream.push({ bars: at(1, 'B') }).opened.start]).toEqual([0]);
  expect(() => stream.push({ bars: at(4, 'A') })).toThrow(/Bar 1 is earlier/);
  expect([...stream.push({ bars: at(5, 'A') }).opened.start]).toEqual([1]);
  expect(() => stream.push({ bars: mixed })).toThrow(/several instruments/);
});

it('refuses a mask of zeros and ones in place of positions', () => {
  expect(() => labeler.label(bars, { events: [0, 1, 0, 1, 0] })).toThrow('a 0 or a 1 for each bar');
});
