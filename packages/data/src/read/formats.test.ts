import { readFileSync } from 'node:fs';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { encodeTable } from '../write/encode.js';
import { needsSorting } from './assemble/order.js';
import { bytesOf, fileOf, iso, noteCounts, refusal, START, tradeLines, tradeText } from './fixtures/text.js';
import { seekableFile, toByteFile } from './formats/byte-file.js';
import { marketBars, marketPanel, marketTicks } from './panels.js';
import { inspectMarket, parseMarket, parseMarketChunks } from './parse.js';
import { streamChunks } from './pipeline.js';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const csv = bytesOf(tradeText(tradeLines(2000)));

describe('containers', () => {
  async function* trickle(bytes: Uint8Array) {
    for (let at = 0; at < bytes.length; at += 97) yield bytes.subarray(at, at + 97);
  }

  it.each([
    ['plain text', csv],
    ['gzip', gzipSync(csv)],
    ['zip', zipSync({ 'trades.csv': csv, 'README.txt': bytesOf('hello'), '__MACOSX/._trades.csv': new Uint8Array(9) })],
    ['stored zip', zipSync({ trades: csv }, { level: 0 })],
    ['gzip in zip', zipSync({ 'trades.csv.gz': gzipSync(csv) })],
  ])('reads %s from bytes, a Blob and streams', async (_, packed) => {
    const blob = new Blob([new Uint8Array(packed)]);
    for (const source of [packed, await blob.arrayBuffer(), blob, blob.stream(), trickle(packed)]) {
      expect([...marketTicks(await parseMarket(source)).size]).toEqual(
        Array.from({ length: 2000 }, (_, row) => row + 1),
      );
    }
  });

  it.each([
    ['gzip', gzipSync(csv)],
    ['zip', zipSync({ 'trades.csv': csv })],
    ['Parquet', fixture('trades-zstd.parquet')],
    ['Arrow', fixture('trades-lz4.feather')],
  ])('refuses a truncated %s file', async (format, packed) => {
    for (const length of [20, packed.length >> 1, packed.length - 5]) {
      expect((await refusal(parseMarket(packed.subarray(0, length)))).message).toContain(
        `${format} file is damaged or cut short`,
      );
    }
  });

  it('refuses a zip member whose checksum is wrong', async () => {
    const packed = Buffer.from(zipSync({ 'trades.csv': csv }));
    packed[14] ^= 1;
    packed[packed.lastIndexOf('PK\x01\x02') + 16] ^= 1;
    expect((await refusal(parseMarket(packed))).message).toContain('damaged');
  });

  it('refuses an archive that expands without measure', async () => {
    const huge = new Uint8Array(2 ** 24 + 2 ** 20).fill(10);
    huge.set(csv.subarray(0, csv.indexOf(10, 200)));
    for (const packed of [gzipSync(huge, { level: 1 }), zipSync({ 'a.csv': huge }, { level: 1 })])
      expect((await refusal(parseMarket(packed))).code).toBe('limit');
  });

  it.each(['zstd.parquet', 'lz4.parquet', 'zstd.feather', 'lz4.feather', 'polars.feather'])(
    'reads trades from %s as Python wrote them',
    async (name) => {
      const ticks = marketTicks(await parseMarket(fixture(`trades-${name}`)));
      const rows = Array.from({ length: 300 }, (_, row) => row).filter((row) => row !== 7);
      expect(
        [ticks.time, ticks.price, ticks.size, ticks.side, ticks.instrument].map((column) => [...(column ?? [])]),
      ).toEqual([
        rows.map((row) => START + row / 4),
        rows.map((row) => 100 + (row % 4) / 4),
        rows.map((row) => 1 + (row % 3)),
        rows.map((row) => (row % 2 ? 1 : -1)),
        rows.map((row) => row % 2),
      ]);
      expect([ticks.instruments, noteCounts(ticks)]).toEqual([['A', 'B'], { 'no-price': 1 }]);
    },
  );

  it.each(['parquet', 'feather'])('reads dates and decimals from %s', async (extension) => {
    const bars = marketBars(await parseMarket(fixture(`days-lz4.${extension}`), { timeZone: 'Asia/Tokyo' }));
    expect([iso(bars.time), [...bars.close]]).toEqual([
      ['2024-01-15T15:00', '2024-01-16T15:00'],
      [10.25, 10.3],
    ]);
  });
});

describe('typed columns', () => {
  it.each(['parquet', 'feather'])('join a date and a time of day from %s', async (extension) => {
    const { time } = marketTicks(await parseMarket(fixture(`clocks-lz4.${extension}`)));
    expect([...time]).toEqual([Date.UTC(2024, 0, 15, 9, 30) + 0.25, Date.UTC(2024, 0, 15, 15, 59, 59, 500)]);
  });

  it("give each ticker of pandas' two-level columns as an instrument", async () => {
    const { instruments, close, volume = [] } = marketBars(await parseMarket(fixture('levels.parquet')));
    expect([instruments, [...close], [...volume]]).toEqual([
      ['A', 'B'],
      [1.5, 2.5, 1.5, 2.5],
      [10, 20, 10, 20],
    ]);
  });

  it('are read from Arrow one batch at a time', async () => {
    const time = Float64Array.from({ length: 400_000 }, (_, row) => START + row);
    const bytes = await encodeTable({ time, price: time, size: time }, 'arrow');
    const reads: number[] = [];
    const read = async (start: number, end: number) => (reads.push(end - start), bytes.subarray(start, end));
    const host = { gunzip: () => expect.unreachable(), run: {} };
    const chunks = streamChunks([seekableFile('input', { size: bytes.length, read })], { settings: {} }, host, 10_000);
    let rows = marketTicks((await chunks.next()).value).time.length;
    expect(reads.reduce((total, length) => total + length)).toBeLessThan(bytes.length * 0.7);
    for await (const market of chunks) {
      expect(marketTicks(market).size[0]).toBe(START + rows);
      rows += marketTicks(market).time.length;
    }
    expect(rows).toBe(time.length);
  });
});

describe('several files', () => {
  const days = (name: string, first: number) =>
    fileOf(name, `date,close\n2024-01-${first},${first}\n2024-01-${first + 1},${first + 1}`);
  const instruments = async (...files: File[]) => marketBars(await parseMarket(files)).instruments;

  it('are one instrument when they follow each other, in any order', async () => {
    const bars = marketBars(await parseMarket([days('BTC-2024-b.csv', 17), days('BTC-2024-a.csv', 15)]));
    expect([[...bars.close], bars.instruments]).toEqual([[15, 16, 17, 18], undefined]);
    expect(await instruments(days('monday.csv', 15), days('wednesday.csv', 17))).toBeUndefined();
  });

  it('are separate when their tickers differ or they overlap', async () => {
    expect(await instruments(days('ESH24.csv', 15), days('ESM24.csv', 17))).toEqual(['ESH24', 'ESM24']);
    expect(await instruments(days('aapl.csv', 15), days('msft.csv', 15))).toEqual(['aapl', 'msft']);
    expect(await instruments(days('aapl/1.csv', 15), days('msft/1.csv', 15))).toEqual(['aapl', 'msft']);
    expect((await inspectMarket([days('aapl.csv', 15), days('msft.csv', 15)])).instruments).toEqual(['aapl', 'msft']);
  });

  it('are refused when they overlap and their names do not help', async () => {
    const files = [days('0700.csv', 15), days('0005.csv', 15)];
    expect((await refusal(parseMarket(files))).details.option).toBe('files');
    expect(marketBars(await parseMarket(files, { files: 'separate' })).instruments).toEqual(['0700', '0005']);
    expect(marketBars(await parseMarket(files, { files: 'join' })).close).toHaveLength(4);
  });

  it('are refused when one repeats a symbol and a time that another covers', async () => {
    const trades = (name: string, symbol: string, ...seconds: number[]) =>
      fileOf(
        name,
        `time,symbol,price,size\n${seconds.map((second) => `${START + second * 1000},${symbol},1,1`).join('\n')}`,
      );
    const month = trades('month.csv', 'A', 1, 2, 3, 4);
    expect((await refusal(parseMarket([month, month]))).details.option).toBe('files');
    expect((await refusal(inspectMarket([trades('day.csv', 'A', 2, 3), month]))).details.file).toBe('day.csv');
    expect((await inspectMarket([month, month], { files: 'join' })).rows).toBe(8);
    expect((await inspectMarket([month, trades('b.csv', 'B', 2, 3), trades('c.csv', 'A', 4, 5)])).rows).toBe(8);
  });

  it('must be of one kind', async () => {
    expect((await refusal(parseMarket([days('a.csv', 15), csv]))).message).toContain('holds ticks');
  });

  it('join wide panels on the union of their times and columns', async () => {
    const panel = marketPanel(
      await parseMarket([fileOf('a', 'date,A,B\n2024-01-15,1,2'), fileOf('b', 'date,B,D\n2024-01-16,2.1,4')]),
    );
    expect(panel.prices.toRows()).toEqual([
      [1, 2, NaN],
      [NaN, 2.1, 4],
    ]);
  });
});

describe('streams', () => {
  const lines = tradeLines(130_000);
  async function streamed(text: string) {
    const chunks = [];
    const host = { gunzip: () => expect.unreachable(), run: {} };
    for await (const market of streamChunks([toByteFile(bytesOf(text), 'input')], { settings: {} }, host, 10_000))
      chunks.push(market);
    return chunks;
  }

  it('sort rows that are a little out of order across chunks', async () => {
    const shuffled = lines.map((_, row) => lines[row % 100 === 0 ? row + 50 : row % 100 === 50 ? row - 50 : row]);
    const chunks = (await streamed(tradeText(shuffled))).map((market) => marketTicks(market).size);
    expect(chunks.length).toBeGreaterThan(2);
    expect(chunks.flatMap((size) => [...size]).findIndex((size, row) => size !== row + 1)).toBe(-1);
    expect(chunks.reduce((rows, { length }) => rows + length, 0)).toBe(lines.length);
  });

  it('stamp bars as a whole read does', async () => {
    const text = `time,close,volume\n${lines.join('\n')}`;
    const times = (await streamed(text)).flatMap((market) => [...marketBars(market).time]);
    expect([times.length, times.findIndex((time, row) => time !== START + (row + 1) * 1000)]).toEqual([
      lines.length,
      -1,
    ]);
  });

  it('say when only a whole read can put the rows in order', async () => {
    expect(needsSorting(await refusal(streamed(tradeText(lines.toReversed()))))).toBe(true);
    expect(needsSorting(await refusal(streamed(tradeText([...lines.slice(1), lines[0]]))))).toBe(true);
  });

  it('keep instrument codes from file to file, and never mix overlapping files', async () => {
    const collect = async (names: string[]) => {
      const ticks = [];
      for await (const market of parseMarketChunks(names.map((name) => fileOf(name, tradeText(tradeLines(2))))))
        ticks.push(marketTicks(market));
      return ticks.map(({ instrument, instruments }) => [instrument?.[0], instruments]);
    };
    expect(await collect(['BTC.csv', 'ETH.csv'])).toEqual([
      [0, ['BTC']],
      [1, ['BTC', 'ETH']],
    ]);
    expect(needsSorting(await refusal(collect(['btc.csv', 'eth.csv'])))).toBe(true);
  });
});
