import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read, refusal, START, ticksOf } from './fixtures/text.js';
import { LineReader } from './live.js';

// Enough rows that most of them lie beyond the piece with the header, and are read a column at a time.
const ROWS = 4000;
const rowsOf = (row: (at: number) => string, rows = ROWS) => Array.from({ length: rows }, (_, at) => row(at));

describe('long runs of rows', () => {
  const digits = (most: number) => fc.stringMatching(new RegExp(`^\\d{1,${most}}$`));
  const decimals = fc.tuple(fc.constantFrom('', '-'), digits(9), digits(9)).map(([sign, a, b]) => `${sign}${a}.${b}`);

  it.each([
    ['plain', (cells: string[]) => `${cells.join(',')},x`],
    ['quoted', (cells: string[]) => `"${cells.join('","')}",x`],
    ['accented and CRLF', (cells: string[]) => `${cells.join(',')},é😀\r`],
  ])('give the numbers that Number does, in %s text', async (_name, line) => {
    const prices = fc
      .sample(decimals, { numRuns: ROWS, seed: 1 })
      .map((text, at) => (at % 2000 ? text.slice(0, 15) : text));
    const lines = rowsOf((at) => line([`${START + at}`, prices[at], `${at}`]));
    const { price, size, time } = await ticksOf(`time,price,size,memo\n${lines.join('\n')}\n`);
    expect([...price]).toEqual(prices.map(Number));
    expect([size[ROWS - 1], time[ROWS - 1]]).toEqual([ROWS - 1, START + ROWS - 1]);
  });

  it.each(['Z', '+05:30'])('give the times that Date.parse does, with fractions of any length and %s', async (zone) => {
    const trimmed = (time: number) => new Date(time).toISOString().replace(/(\.000|0*)Z$/, zone);
    const stamps = rowsOf((at) => trimmed(START + at * 730));
    const { time } = await ticksOf(`time,price,size\n${stamps.map((stamp) => `${stamp},1.5,1`).join('\n')}\n`);
    expect([...time]).toEqual(stamps.map((stamp) => Date.parse(stamp)));
  });

  it.each(['00:00:61.000Z', '00:00:1x.000Z', '00:00:10.0x0Z', '00:00:10.000'])(
    'refuse the clock %s among good ones of its minute',
    async (clock) => {
      const lines = rowsOf((at) => `${at === 3000 ? `2024-01-15T${clock}` : new Date(START + at).toISOString()},1.5,1`);
      expect((await refusal(read(`time,price,size\n${lines.join('\n')}\n`))).details.line).toBe(3002);
    },
  );

  it('keep their place round a gap, and name the line of a bad side', async () => {
    const text = (side: string) =>
      `time,symbol,price,size,side\n${rowsOf((at) => `${START + at},${at % 3 ? 'A' : 'B'},${at === 2000 ? '' : at + 0.5},1,${at === 3000 ? side : 'buy'}`).join('\n')}\n`;
    const { price, side, instrument, instruments } = await ticksOf(text('sell'));
    expect([price[2999], side?.indexOf(-1), instrument?.[2999], instruments]).toEqual([3000.5, 2999, 0, ['B', 'A']]);
    expect((await refusal(read(text('up')))).details).toMatchObject({ line: 3002, column: 'side' });
  });
});

describe('a number that could be a fraction or thousands', () => {
  const LATE = 70_000;
  const file = (delimiter: string, opening: string, late: string) =>
    ['time,price,size'.replaceAll(',', delimiter)]
      .concat(rowsOf((at) => [START + at, at === LATE ? late : opening, 1].join(delimiter), LATE + 10))
      .join('\n');

  it.each([
    [';', '100', '100,125'],
    [',', '100', '"100,125"'],
    [';', '999', '1.001'],
    ['\t', '100.125', '100,125'],
  ])('is refused with its line if nothing showed which: %j, %s and then %s', async (delimiter, opening, late) => {
    const { details } = await refusal(read(file(delimiter, opening, late)));
    expect(details).toMatchObject({ line: LATE + 2, column: 'price', option: 'decimal' });
  });

  it.each([
    [';', '100,5', '100,125', undefined, 100.125],
    [';', '100.5', '100,125', undefined, 100_125],
    [',', '100', '100.125', undefined, 100.125],
    [';', '100.001', '100.125', undefined, 100.125],
    [';', '100', '100,125', ',', 100.125],
    [';', '100', '100,125', '.', 100_125],
  ] as const)(
    'follows the evidence or the option: %j, %s and then %s, given %s',
    async (delimiter, opening, late, decimal, price) => {
      expect((await ticksOf(file(delimiter, opening, late), { decimal })).price[LATE]).toBe(price);
    },
  );

  it('is refused in a live feed that opened with whole numbers', async () => {
    const reader = new LineReader();
    for (const line of ['time;price;size', `${START};100;1`]) await reader.push(line);
    expect((await reader.push(`${START};100,125;1`)).error?.details).toMatchObject({ line: 3, option: 'decimal' });
  });
});
