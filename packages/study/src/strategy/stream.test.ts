import { rowCount, sliceTable } from '@afml/core';
import { TimeBars } from '@afml/data';
import { LogisticRegression } from '@afml/estimators';
import { Atr, Vpin } from '@afml/features';
import { BudgetSizer } from '@afml/portfolio';
import { freezeStrategy, loadStrategy } from '@afml/study';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dailyBars, smallStudy, study, trendingTicks } from '../fixtures/studies.js';
import { callsOf } from '../signals/calls.js';
import { positionsOf } from '../trials/trade.js';

/** Trades in bursts that share a time, with a few bad prints. */
function messyTicks(options) {
  const ticks = trendingTicks({ length: 15_000, ...options });
  return {
    ...ticks,
    time: ticks.time.map((time) => time - (time % 60_000)),
    price: ticks.price.map((price, row) => (row % 997 === 500 ? 1.2 * price : price)),
  };
}

const tickAt = ({ time, price, size, side, instrument, instruments }, row) => ({
  time: time[row],
  price: price[row],
  size: size[row],
  side: side?.[row],
  instrument: instruments?.[instrument[row]],
});
const positions = (signals) =>
  signals
    .toSorted((a, b) => a.instrument.localeCompare(b.instrument))
    .map(({ instrument, time, position }) => `${instrument} ${time} ${position}`);

describe.each([
  ['the default study', {}, { ticks: messyTicks() }],
  [
    'time bars without sides',
    { ...smallStudy, bars: new TimeBars({ interval: '10m' }), sizing: { sizer: new BudgetSizer() } },
    { ticks: { ...messyTicks(), side: undefined } },
  ],
  [
    'a fitted primary on two instruments',
    { ...smallStudy, primary: new LogisticRegression() },
    { ticks: messyTicks({ instruments: 2 }) },
  ],
  ['imported bars of three instruments', smallStudy, { bars: dailyBars({ length: 400, instruments: 3 }) }],
])('%s', async (_, source, market) => {
  const run = await study(source, market);
  const strategy = loadStrategy(await freezeStrategy(run));
  const rows = market.ticks ?? market.bars;
  const batch = strategy.stream().push(rows);

  test('emits the positions that a backtest of the same model holds', () => {
    const { best } = run;
    const expected = positionsOf(best, callsOf(strategy.model, best.X)).flatMap(({ position }, index) => {
      const { name, from } = best.universe.instruments[index];
      return Array.from(
        position,
        (held, row) =>
          `${name} ${best.universe.bars.time[from + row]} ${held * (1 / best.universe.instruments.length)}`,
      );
    });
    expect(positions(batch)).toEqual(expected);
    expect(new Set(batch.map(({ position }) => position)).size).toBeGreaterThan(3);
  });

  test('emits the same one row at a time', () => {
    const stream = strategy.stream();
    const signals = Array.from(rows.time).flatMap((_time, row) =>
      market.ticks ? stream.pushTick(tickAt(rows, row)) : stream.push(sliceTable(rows, row, row + 1)),
    );
    expect(positions(signals)).toEqual(positions(batch));
  });

  test('emits the same when killed and resumed, whether the feed carries on or starts again', () => {
    const stops = fc.array(fc.record({ at: fc.nat(rowCount(rows)), replays: fc.boolean() }), { maxLength: 6 });
    fc.assert(
      fc.property(stops, (given) => {
        const signals = [];
        let [snapshot, from] = [undefined, 0];
        for (const { at, replays } of [
          ...given.toSorted((a, b) => a.at - b.at),
          { at: rowCount(rows), replays: true },
        ]) {
          const stream = strategy.stream({ snapshot });
          signals.push(...stream.push(sliceTable(rows, replays ? 0 : from, at)));
          expect([stream.rejected, stream.replayed]).toEqual([0, replays ? from : 0]);
          [snapshot, from] = [stream.snapshot(), at];
        }
        expect(positions(signals)).toEqual(positions(batch));
      }),
      { seed: 1, numRuns: 12 },
    );
  });
});

test('a bar with a value that its features cannot take is reported, and the state does not move', async () => {
  const bars = dailyBars({ length: 900 });
  const run = await study({ ...smallStudy, features: [new Vpin({ window: 5 }), new Atr()] }, { bars });
  const errors = [];
  const stream = loadStrategy(await freezeStrategy(run)).stream({ onRejected: ({ message }) => errors.push(message) });
  stream.warmUp(sliceTable(bars, 0, 899));
  const before = stream.snapshot();
  const last = sliceTable(bars, 899);
  for (const [column, value] of [
    ['volume', NaN],
    ['volume', -1],
    ['low', 0],
    ['high', last.low[0] / 2],
  ])
    expect(stream.push({ ...last, [column]: Float64Array.of(value) })).toEqual([]);
  expect(errors.map((message) => /and (\w+)/.exec(message)[1])).toEqual(['volume', 'volume', 'low', 'high']);
  expect(stream.snapshot()).toEqual(before);
  expect(stream.push(last)).toHaveLength(1);
});

describe('a running strategy', async () => {
  const ticks = messyTicks();
  const strategy = loadStrategy(await freezeStrategy(await study(smallStudy, { ticks })));

  test('reports late and malformed ticks, and its state does not move', () => {
    const errors = [];
    const stream = strategy.stream({ onRejected: ({ message }) => errors.push(message) });
    stream.warmUp(ticks);
    const before = stream.snapshot();
    const last = tickAt(ticks, ticks.time.length - 1);
    const faults = [
      { time: last.time - 1 },
      { time: last.time * 1000 },
      { time: Date.UTC(2202, 0) },
      { price: NaN },
      { price: 0 },
      { price: '100' },
      { size: -1 },
      { size: null },
      { side: 2 },
    ];
    for (const fault of faults) expect(stream.pushTick({ ...last, ...fault })).toEqual([]);
    stream.push(sliceTable(ticks, 0, 2));
    expect(errors).toHaveLength(11);
    expect(errors[0]).toContain('came after');
    expect(stream.snapshot()).toEqual(before);
  });

  test('tells a feed that carries on within a moment from one that repeats it', () => {
    const moment = (...sizes) => ({
      time: new Float64Array(sizes.length).fill(ticks.time[0]),
      price: new Float64Array(sizes.length).fill(100),
      size: Float64Array.from(sizes),
    });
    const stream = strategy.stream();
    stream.push(moment(100, 200, 300));
    const replayedIn = (chunk) => {
      const resumed = strategy.stream({ snapshot: stream.snapshot() });
      resumed.push(chunk);
      return resumed.replayed;
    };
    const later = { ...moment(100, 200), time: Float64Array.of(ticks.time[0], ticks.time[0] + 1) };
    expect([moment(100, 200, 300, 100), moment(100, 300, 200), later].map(replayedIn)).toEqual([3, 0, 0]);
  });

  describe('resumed within a burst of identical trades', () => {
    const bursts = { ...ticks, price: ticks.price.slice(), size: ticks.size.slice() };
    for (let row = 1; row < ticks.time.length; row++) {
      if (ticks.time[row] === ticks.time[row - 1])
        [bursts.price[row], bursts.size[row]] = [bursts.price[row - 1], bursts.size[row - 1]];
    }
    const cuts = [...ticks.time.keys()].filter((row) => row > 1000 && ticks.time[row] === ticks.time[row - 1]);
    const whole = strategy.stream();
    whole.push(sliceTable(bursts, 0, 2000));

    function resumed(cut, from, options) {
      const before = strategy.stream();
      before.push(sliceTable(bursts, 0, cut));
      const notes = [];
      const after = strategy.stream({
        snapshot: before.snapshot(),
        onNote: ({ code }) => notes.push(code),
        ...options,
      });
      for (let row = from; row < 2000; row++) after.pushTick(tickAt(bursts, row));
      expect(after.snapshot()).toEqual(whole.snapshot());
      return notes;
    }

    test('loses no trade of a feed that carries on, and says that it could not be sure', () => {
      for (const cut of cuts.slice(0, 10)) {
        expect(resumed(cut, cut)).toEqual(['unclear-resume']);
        expect(resumed(cut, cut, { feed: 'continues' })).toEqual([]);
      }
    });

    test('counts no trade twice when the feed goes back, or is said to replay', () => {
      for (const cut of cuts.slice(0, 10)) {
        const moment = ticks.time.indexOf(ticks.time[cut]);
        expect(resumed(cut, moment - 1)).toEqual([]);
        expect(resumed(cut, moment, { feed: 'replays' })).toEqual([]);
      }
    });

    test('takes one instrument’s going back as a replay of all', () => {
      const table = (rows) => ({
        time: Float64Array.from(rows, ([, time]) => time),
        price: new Float64Array(rows.length).fill(100),
        size: new Float64Array(rows.length).fill(1),
        instrument: Int32Array.from(rows, ([code]) => code),
        instruments: ['A', 'B'],
      });
      const rows = [
        [0, 1],
        [0, 1],
        [1, 2],
        [1, 3],
      ];
      const before = strategy.stream();
      before.push(table(rows));
      const after = strategy.stream({ snapshot: before.snapshot() });
      after.push(table(rows));
      expect(after.replayed).toBe(4);
    });

    test('refuses an unknown kind of feed', () => {
      expect(() => strategy.stream({ feed: 'replay' })).toThrow(/replays/);
    });
  });

  test('refuses a named feed after unnamed history, where it would start cold, and counts every row', () => {
    const errors = [];
    const stream = strategy.stream({ onRejected: ({ message }) => errors.push(message) });
    stream.warmUp(sliceTable(ticks, 0, 10_000));
    expect(stream.push({ ...sliceTable(ticks, 10_000), instruments: ['BTC'] })).toEqual([]);
    expect([stream.rejected, errors]).toEqual([5000, [expect.stringContaining('"BTC"')]]);
  });

  test('gives each signal on the very trade that closes its bar, and snapshots the trades since', () => {
    let stream = strategy.stream();
    const closedAt = [];
    for (let row = 0; row < ticks.time.length; row++) {
      if (stream.pushTick(tickAt(ticks, row)).length > 0) closedAt.push(row);
      if (row % 1013 === 0) stream = strategy.stream({ snapshot: stream.snapshot() });
    }
    const chunked = strategy.stream();
    expect(closedAt).toEqual(
      [...ticks.time.keys()].filter((row) => chunked.push(sliceTable(ticks, row, row + 1)).length > 0),
    );
    expect(closedAt.length).toBeGreaterThan(100);
  });

  test('shows the bets behind each position, with barriers on the right sides of the entry', () => {
    const signals = strategy
      .stream()
      .push(ticks)
      .filter(({ bets }) => bets.length > 0);
    expect(signals.length).toBeGreaterThan(100);
    for (const { position, bets, time, close } of signals) {
      expect(Math.abs(position - bets.reduce((total, { size }) => total + size, 0) / bets.length)).toBeLessThanOrEqual(
        0.0100001,
      );
      const { side, profitPrice, stopPrice, time: opened } = bets.at(-1);
      if (opened === time) expect([Math.sign(profitPrice - close), Math.sign(close - stopPrice)]).toEqual([side, side]);
    }
  });

  test('holds no more state after ten times as many ticks', () => {
    const sizeAfter = (length) => {
      const stream = strategy.stream();
      stream.push(trendingTicks({ length, edge: undefined }));
      return stream.snapshot().length;
    };
    expect(sizeAfter(300_000)).toBeLessThan(1.2 * sizeAfter(30_000));
  });

  test('refuses another strategy’s snapshot', async () => {
    const other = loadStrategy(await freezeStrategy(await study({ ...smallStudy, seed: 1 }, { ticks })));
    expect(() => other.stream({ snapshot: strategy.stream().snapshot() })).toThrow('another strategy');
  });
});
