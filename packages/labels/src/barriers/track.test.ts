import {
  decodeContainer,
  encodeContainer,
  Exit,
  type Labeler,
  Random,
  sliceTable,
  type Snapshot,
  type Ticks,
  type TrackedBets,
} from '@afml/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { barsOf, chunks, cutsArbitrary, expectClose, randomBars } from '../fixtures/bars.js';
import { FixedHorizon } from '../labelers/fixed-horizon.js';
import { TripleBarrier } from '../labelers/triple-barrier.js';

type Ended = TrackedBets['closed'];

const rowsOf = (bets: Ended): number[][] =>
  Array.from(bets.start, (start, bet) => [start, bets.end[bet], bets.return[bet], bets.exit[bet]]);

it('reports the barriers when a bet opens, and an early touch at once', () => {
  const stream = new TripleBarrier({ profitTake: 2, stopLoss: 1, horizon: { bars: 100 } }).stream();
  stream.push({ bars: barsOf([50], [0]), events: [], target: 0.01 });
  const { opened } = stream.push({ bars: barsOf([100], [1]), events: [0], target: 0.01, side: -1 });
  expectClose([...opened.start, ...opened.profitPrice, ...opened.stopPrice], [1, 98, 101]);
  const { closed } = stream.push({ bars: barsOf([99, 97], [2, 3]), events: [], target: 0.01 });
  expectClose(rowsOf(closed)[0], [1, 3, 0.03, Exit.profit]);
});

it('puts a barrier that is switched off out of reach', () => {
  const { opened } = new FixedHorizon().stream().push({ bars: barsOf([1, 2]), side: [1, -1] });
  expect([...opened.profitPrice, ...opened.stopPrice]).toEqual([Infinity, -Infinity, -Infinity, Infinity]);
});

it('remembers only the open bets', () => {
  const sizeAfter = (length: number): number => {
    const stream = new FixedHorizon({ horizon: { bars: 10 } }).stream();
    stream.push({ bars: randomBars(length, 1) });
    return encodeContainer('snapshot', stream.snapshot()).length;
  };
  expect(sizeAfter(5000) - sizeAfter(50)).toBeLessThan(100);
});

it('is not affected by changes to what it was given or returned', () => {
  const stream = new TripleBarrier().stream();
  const bars = barsOf([100]);
  const { opened } = stream.push({ bars, target: 0.01 });
  opened.stopPrice.fill(0);
  bars.close.fill(98);
  expectClose(stream.push({ bars, events: [], target: 0.01 }).closed.return, [-0.02]);
});

it.each<[string, Labeler]>([
  ['closes', new TripleBarrier({ profitTake: 2, horizon: { bars: 40 } })],
  ['highs and lows', new TripleBarrier({ touch: 'highLow', horizon: { duration: '30h' } })],
  ['ticks', new TripleBarrier({ touch: 'ticks', horizon: { businessDays: 1, timeZone: 'Asia/Tokyo' } })],
  ['no horizon', new TripleBarrier({ stopLoss: 0, horizon: null })],
  ['a fixed horizon', new FixedHorizon({ horizon: { bars: 7 } })],
])('on %s, any chunks and snapshots give the same bets as the labels', (name, labeler) => {
  const property = fc.property(fc.nat(), cutsArbitrary, (seed, cuts) => {
    const random = new Random(seed);
    const length = 200;
    const bars = { ...randomBars(length, seed), ticks: new Float64Array(length).fill(4) };
    const target = bars.close.map(() => 0.02 * random.float());
    const side = bars.close.map(() => random.int(3) - 1);
    const path = [bars.open, bars.high, bars.low, bars.close];
    const price = new Float64Array(4 * length).map((_, tick) => path[tick % 4][tick >> 2]);
    const ticks: Ticks | undefined =
      name === 'ticks' ? { price, size: price, time: price.map((_, tick) => bars.time[tick >> 2]) } : undefined;

    let stream = labeler.stream();
    const closed = chunks(length, cuts).flatMap(([from, to], chunk) => {
      stream = labeler.stream(decodeContainer(encodeContainer('snapshot', stream.snapshot()), 'snapshot') as Snapshot);
      // Each chunk of ticks runs two into the bar that has not closed yet.
      const tracked = stream.push({
        bars: sliceTable(bars, from, to),
        target: target.subarray(from, to),
        side: side.subarray(from, to),
        ticks: ticks && sliceTable(ticks, chunk === 0 ? 0 : 4 * from + 2, 4 * to + 2),
      });
      return rowsOf(tracked.closed);
    });
    expect(closed).toEqual(rowsOf(labeler.stream().push({ bars, target, side, ticks }).closed));
    expect(closed).toEqual(closed.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]));

    const labels = labeler.label(bars, { target, side, ticks });
    const labelled = closed.filter(([start]) => labels.start.includes(start));
    expect(labelled.toSorted((a, b) => a[0] - b[0])).toEqual(rowsOf(labels));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});
