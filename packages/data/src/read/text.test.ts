import { isAfmlError } from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseNumber } from './cells/numbers.js';
import { TextTimes } from './cells/text-times.js';
import { bytesOf, noteCounts, read, refusal, START, ticksOf, tradeLines, tradeText } from './fixtures/text.js';
import { LineReader } from './live.js';
import { parseMarket } from './parse.js';

const lines = [
  'time,price,size',
  '2024-01-15 10:00:00,1234.5,2',
  '2024-01-15 10:00:00,1235.25,0.5',
  '2024-01-15 10:00:01,1233,1',
  '2024-01-15 10:00:02,1236.5,3',
];
const plain = lines.join('\n');
const withComma = (line: string) => line.replaceAll(',', ';').replaceAll('.', ',');

describe('the way a file was saved', () => {
  it.each([
    ['Windows line ends and a byte-order mark', `\ufeff${lines.join('\r\n')}\r\n`],
    ['old Mac line ends', lines.join('\r')],
    ['tabs', plain.replaceAll(',', '\t')],
    ['bars', plain.replaceAll(',', '|')],
    ['spaces after commas', plain.replaceAll(',', ', ')],
    ['decimal commas', lines.map(withComma).join('\n')],
    ['thousands marks', lines.map((line) => withComma(line).replace(';12', ';1.2')).join('\n')],
    ['quoted cells', lines.map((line) => `"${line.replaceAll(',', '","')}"`).join('\n')],
    ['title rows', `sep=,\nTrades, all venues\nExported,2024-01-16,\n\n${plain}`],
    ['comments', `# price, size\n${plain}\n# end`],
    ['capitals', plain.toUpperCase()],
    ['blank rows', `${lines.join('\n\n,,\n  \n')}\n\n`],
    ['trailing delimiters', lines.map((line) => `${line},`).join('\n')],
    ['a repeated header', [...lines.slice(0, 3), lines[0], ...lines.slice(3)].join('\n')],
    [
      'line breaks in a remark',
      lines.map((line, row) => `${line},${row === 2 ? '"a, ""b""\nc"' : 'remark'}`).join('\n'),
    ],
    ['newest first', [lines[0], ...lines.slice(1).reverse()].join('\n')],
  ])('changes nothing: %s', async (_, text) => {
    const { time, price, size } = await ticksOf(text);
    expect([[...time].map((stamp) => stamp - START - 36e6), [...price], [...size]]).toEqual([
      [0, 0, 1000, 2000],
      [1234.5, 1235.25, 1233, 1236.5],
      [2, 0.5, 1, 3],
    ]);
  });

  it('sorts stably and skips rows with no price, counting both', async () => {
    const ticks = await ticksOf(
      tradeText(
        [
          [1, 1],
          [3, 2],
          [2, 3],
          [2, 4],
          [4, ''],
          [4, 'NaN'],
          [5, -5],
          [6, 0],
        ].map(([second, price]) => `${START + Number(second) * 1000},${price},1`),
      ),
    );
    expect([[...ticks.price], noteCounts(ticks)]).toEqual([[1, 3, 4, 2, -5, 0], { 'no-price': 2, 'out-of-order': 1 }]);
  });

  it('asks what the comma in 1,234 means', async () => {
    const text = `time;price;size\n${START};1,234;1`;
    expect((await refusal(read(text))).details.option).toBe('decimal');
    expect((await ticksOf(text, { decimal: ',' })).price[0]).toBe(1.234);
    expect((await ticksOf(text, { decimal: '.' })).price[0]).toBe(1234);
  });
});

describe('refusals', () => {
  it.each([
    [`${START},abc,1`, 'price'],
    [`${START},Infinity,1`, 'price'],
    [`${START},0x10,1`, 'price'],
    [`${START},1e999,1`, 'price'],
    [`${START},1,-2`, 'size'],
    [`${START},1,`, 'size'],
    ['soon,1,1', 'time'],
    [`${START},1`, 3],
    [`${START},1,234.5,1`, 4],
    [`${START},"1,1`, 2],
  ])('give the line and column of %s, wherever it is', async (bad, column) => {
    for (const at of [0, 20, 3999, 4000]) {
      const error = await refusal(read(tradeText(tradeLines(4000).toSpliced(at, 0, bad))));
      expect(error.details).toMatchObject({ file: 'input', line: at + 2, column });
    }
  });

  it.each([
    ['', 'No rows'],
    ['time,price,size\n', 'No rows'],
    ['<!DOCTYPE html>', 'web page'],
    ['[{"time":1}]', 'JSON'],
    ['a\0b\0', 'not UTF-8'],
    ['1,2,3,4,5,6,7,8,9\n', 'no header'],
    ['when,what,how\nmonday,5,6\n', 'No column of times'],
    ['time,price,size\n2024-01-15 10:00,12,5,3\n', 'the header has 3'],
  ])('say what is wrong with %j', async (text, words) => {
    expect((await refusal(read(text))).message).toContain(words);
  });

  it('stop at a line that never ends, and at too many columns', async () => {
    async function* endless() {
      yield tradeText(tradeLines(3));
      for (;;) yield '9'.repeat(100_000);
    }
    expect(await refusal(parseMarket(endless()))).toMatchObject({ code: 'limit', details: { line: 5 } });
    expect((await refusal(read('1,'.repeat(30_000)))).code).toBe('limit');
  });
});

describe('fuzzing', () => {
  const seeded = { seed: 7, numRuns: 300 };

  it('reads every double as the language does', () => {
    const decimals = fc
      .tuple(fc.double({ min: 0, max: 1e9, noNaN: true }), fc.nat(20))
      .map(([value, places]) => value.toFixed(places));
    const texts = fc.oneof(decimals, fc.double({ noNaN: true, noDefaultInfinity: true }).map(String));
    fc.assert(
      fc.property(
        texts,
        (text) => parseNumber(text, '.') === Number(text) && parseNumber(text.replace('.', ','), ',') === Number(text),
      ),
      seeded,
    );
  });

  it('reads every ISO time as the language does, whatever was read before', () => {
    const reader = new TextTimes('mdy');
    const dates = fc.date({ min: new Date('1700-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
    const zones = fc.constantFrom('Z', '+05:45', '-11:00');
    fc.assert(
      fc.property(dates, zones, fc.string(), (date, zone, junk) => {
        const text = date.toISOString().replace('Z', zone);
        reader.read(text.slice(0, junk.length) + junk);
        return reader.read(text) === Date.parse(text);
      }),
      seeded,
    );
  });

  const words = 'time date price size close open high low bid ask symbol side Ticker A __proto__'.split(' ');
  const values = [
    '',
    ' ',
    '"',
    '""',
    '"a\n"',
    '#',
    '1',
    '0',
    '-1.5',
    '1,5',
    '1e400',
    'NaN',
    'true',
    '20240115',
    '2024-01-15',
    '2024-01-16 10:00',
    '01/02/03',
    '13/02/2024',
    '10:00',
    '1705312800',
    '1705312800000',
    '{}',
  ];
  const texts = fc.integer({ min: 1, max: 7 }).chain((width) => {
    const row = (cells: string[]) => fc.array(fc.constantFrom(...cells), { minLength: width, maxLength: width });
    const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(width), fc.constantFrom(...values, ...words)), { maxLength: 4 });
    return fc
      .tuple(row(words), row(values), edits, fc.constantFrom(',', ';', '\t', ' '), fc.boolean())
      .map(([header, data, changes, delimiter, headed]) => {
        const rows = [headed ? header : data, data, data, data, data].map((cells) => [...cells]);
        for (const [at, column, cell] of changes) rows[at][column] = cell;
        return rows.map((cells) => cells.join(delimiter)).join('\n');
      });
  });

  it('ends every file in sound columns or in a clear error', async () => {
    let accepted = 0;
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const market = await parseMarket(bytesOf(text)).catch((error) => {
          if (!isAfmlError(error) || error.details.file !== 'input') throw error;
        });
        if (!market) return;
        accepted++;
        const table = 'ticks' in market ? market.ticks : 'bars' in market ? market.bars : market.panel;
        const columns = Object.values(table).filter((column) => column instanceof Float64Array);
        expect(columns.every((column) => column.length === table.time.length && column.every(Number.isFinite))).toBe(
          true,
        );
      }),
      { ...seeded, numRuns: 1000 },
    );
    expect(accepted).toBeGreaterThan(10);
  });

  it('never throws on a live line', async () => {
    await fc.assert(
      fc.asyncProperty(texts, async (text) => {
        const reader = new LineReader();
        for (const [at, line] of text.split('\n').entries())
          expect((await reader.push(line)).error?.details.line ?? at + 1).toBe(at + 1);
      }),
      seeded,
    );
  });
});
