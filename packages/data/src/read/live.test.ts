import fc from 'fast-check';
import { expect, it } from 'vitest';
import { iso, START } from './fixtures/text.js';
import { LineReader, type LineResult } from './live.js';
import type { ReadOptions } from './options.js';
import { marketBars, marketTicks } from './panels.js';

async function feed(lines: string[], options?: ReadOptions) {
  const reader = new LineReader(options);
  const results = [];
  for (const line of lines) results.push(await reader.push(line));
  return results;
}

const outcomes = async (lines: string[]) =>
  (await feed(lines)).map(({ market, error }) =>
    market ? marketTicks(market).price[0] : error && `line ${error.details.line}`,
  );
const closes = async (lines: string[], options?: ReadOptions) =>
  (await feed(lines, options)).map(({ market }) => market && iso(marketBars(market).time).map((time) => time.slice(8)));

it('gives each CSV row at once, and reports bad and late lines without stopping', async () => {
  const lines = [
    'time,price,size',
    'garbage',
    `${START},x,1`,
    `${START},1,1`,
    '',
    `${START},2`,
    `${START - 1},3,1`,
    `${START},,1`,
    `${START + 1},4,1\r`,
  ];
  expect(await outcomes(lines)).toEqual([undefined, 'line 2', 'line 3', 1, undefined, 'line 6', 'line 7', 'line 8', 4]);
});

it('reads lines without a header', async () => {
  expect(await outcomes([`7,42.5,3,127.5,${START},True,True`, `8,43,3,129,${START},False,True`])).toEqual([42.5, 43]);
});

it('reads JSON lines, with their keys in any order', async () => {
  const lines = [
    '{"time":',
    `{"time":${START},"price":1,"size":2}`,
    '[1]',
    `{"size":2,"price":"3","time":${START}}`,
    `{"time":${START},"price":{},"size":1}`,
  ];
  expect(await outcomes(lines)).toEqual(['line 1', 1, 'line 3', 3, 'line 5']);
});

it('keeps instrument codes from line to line', async () => {
  const results = await feed(['time,symbol,price,size', ...['A', 'B', 'A'].map((symbol) => `${START},${symbol},1,1`)]);
  expect(results.slice(1).map(({ market }) => market && marketTicks(market).instrument?.[0])).toEqual([0, 1, 0]);
});

it('stamps bars at their close, holding only a first bar of unknown length', async () => {
  const lines = ['time,close', '2024-01-15 10:00,1', '2024-01-15 10:05,1', '2024-01-15 10:20,1'];
  expect(await closes(lines)).toEqual([undefined, undefined, ['15T10:05', '15T10:10'], ['15T10:25']]);
  expect((await closes(lines, { barDuration: '5m' }))[1]).toEqual(['15T10:05']);
  expect(await closes(['date,close', '2024-01-12,1', '2024-01-15,1'])).toEqual([undefined, ['13T00:00'], ['16T00:00']]);
});

it('reports a bar that is still waiting when the feed ends', async () => {
  const reader = new LineReader();
  await reader.push('{"time":"2024-01-15T10:00Z","close":1}');
  expect(reader.end().error?.details.option).toBe('barDuration');
});

it('gives the same rows, errors and notes for lines that arrive together as for one at a time', async () => {
  const fault = fc.constantFrom('', 'garbage', `${START},,1,a`, `${START - 5},1,1,b`, 'time,price,size,symbol');
  const trade = fc.tuple(fc.nat(3), fc.constantFrom('a', 'b', 'c'));
  const lineOrTrade = fc.oneof({ arbitrary: trade, weight: 12 }, { arbitrary: fault, weight: 1 });
  const digest = (results: LineResult[]) => ({
    errors: results.flatMap(({ error }) => error?.message ?? []),
    rows: results.flatMap(({ market }) => {
      if (!market) return [];
      const { time, price, instrument, instruments } = marketTicks(market);
      return Array.from(time, (moment, row) => [moment, price[row], instruments[instrument[row]]]);
    }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(lineOrTrade), { maxLength: 5 }), async (given) => {
      const [single, together] = [new LineReader(), new LineReader()];
      const [expected, actual]: LineResult[][] = [[], []];
      let time = START;
      const lineOf = (each) => (typeof each === 'string' ? each : `${(time += each[0])},${1 + each[0]},1,${each[1]}`);
      for (const lines of [['time,price,size,symbol'], ...given.map((batch) => batch.map(lineOf))]) {
        for (const line of lines) expected.push(await single.push(line));
        actual.push(...(await together.pushAll(lines)));
      }
      expect(digest(actual)).toEqual(digest(expected));
      expect(together.notes).toEqual(single.notes);
    }),
    { seed: 1 },
  );
});
