import {
  createReadStream,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { threadExecutor } from '@afml/core/node';
import { readTicks as readOnThreads } from '@afml/data/node';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hasMarketFiles, marketFile } from '../../../../test/market-files.js';
import { refusal, tradeLines, tradeText } from '../read/fixtures/text.js';
import { cacheFolder, evict } from './cache.js';
import { inspectMarket, readBars, readPanel, readTicks } from './read.js';
import { writeTable } from './write.js';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'afml-'));
  vi.stubEnv('AFML_CACHE_DIR', join(folder, '.cache'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true, force: true });
});

function save(name: string, data: string | Uint8Array) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
  return path;
}

describe('sources', () => {
  it('reads a folder with its subfolders, leaving other files alone', async () => {
    const lines = tradeLines(4);
    save('part10.csv', tradeText(lines.slice(2)));
    save('early/part2.csv.gz', gzipSync(tradeText(lines.slice(0, 2))));
    for (const other of ['README.txt', 'part10.csv.CHECKSUM', '.hidden.csv']) save(other, 'not data');
    expect([...(await readTicks(folder)).size]).toEqual([1, 2, 3, 4]);
  });

  it('makes a panel from a file for each instrument', async () => {
    const paths = ['AAPL', 'MSFT'].map((name, at) => save(`${name}.csv`, `Date,Close\n2024-01-15,${at + 1}`));
    expect((await readPanel(paths)).prices).toMatchObject({ names: ['AAPL', 'MSFT'], rows: 1 });
  });

  it('reads a stream, and refuses a truncated gzip one', async () => {
    const packed = gzipSync(tradeText(tradeLines(500)));
    expect((await readTicks(createReadStream(save('a.gz', packed)))).time).toHaveLength(500);
    expect((await refusal(readTicks(createReadStream(save('b.gz', packed.subarray(0, -9)))))).message).toContain(
      'cut short',
    );
  });

  it('names a missing file, an empty folder, an unknown option and the wrong kind', async () => {
    expect((await refusal(readTicks(join(folder, 'none.csv')))).message).toMatch(/none\.csv.*no such file/);
    expect((await refusal(readTicks(createReadStream(join(folder, 'none.csv'))))).code).toBe('io');
    expect((await refusal(readTicks(folder))).message).toContain('holds no CSV');
    const path = save('a.csv', tradeText(tradeLines(2)));
    expect((await refusal(readTicks(path, { timezone: 'UTC' } as object))).message).toContain('timeZone');
    expect((await refusal(readBars(path))).message).toContain('holds ticks, not bars');
    expect((await refusal(readTicks(path, { signal: AbortSignal.abort() }))).code).toBe('cancelled');
  });

  it('gives the same rows and the same line numbers on threads', async () => {
    const lines = tradeLines(400_000);
    const options = { executor: threadExecutor({ workers: 2, inlineBelowMs: 0 }), cache: false };
    const { size } = await readOnThreads(save('a.csv', tradeText(lines).replaceAll('\n', '\r\n')), options);
    expect([size.length, size.findIndex((value, row) => value !== row + 1)]).toEqual([lines.length, -1]);
    const broken = save('b.csv', tradeText(lines.with(390_000, 'x,1,1').with(399_000, 'y,1,1')));
    expect((await refusal(readOnThreads(broken, options))).details).toMatchObject({ file: broken, line: 390_002 });
    await options.executor.close();
  });
});

describe('the cache', () => {
  const text = tradeText(tradeLines(12_000));
  // A file that has only just changed is not cached.
  const settled = async (data: string) => pause(40, save('a.csv', data));
  const entries = () => readdirSync(cacheFolder()).map((name) => join(cacheFolder(), name));

  it('answers a second read without parsing', async () => {
    const path = await settled(text);
    const first = await readTicks(path);
    const onProgress = vi.fn();
    expect(await readTicks(path, { onProgress })).toEqual(first);
    expect(onProgress).not.toHaveBeenCalled();
  });

  it('is never stale, even if the size and modification time are kept', async () => {
    const path = await settled(text);
    const { atime, mtime } = statSync(path);
    await readTicks(path);
    expect((await readTicks(path, { priceScale: 2 })).price[0]).toBe(200);
    utimesSync(await settled(text.replace(',100,', ',999,')), atime, mtime);
    await pause(40);
    expect((await readTicks(path)).price[0]).toBe(999);
  });

  it('survives a damaged entry and a folder that cannot be written', async () => {
    const path = await settled(text);
    await readTicks(path);
    writeFileSync(entries()[0], readFileSync(entries()[0]).fill(1, 5000, 200_000));
    expect((await readTicks(path)).price[1000]).toBe(107.5);
    vi.stubEnv('AFML_CACHE_DIR', join(path, 'inside-a-file'));
    expect((await readTicks(path)).price[1000]).toBe(107.5);
  });

  it('drops its least recently used entries, and no other file', async () => {
    const paths = [1, 2, 3].map((age) => save(`.cache/${String(age).repeat(64)}.afml`, 'x'.repeat(10)));
    paths.forEach((path, age) => utimesSync(path, 9 - age, 9 - age));
    const other = save('.cache/notes.txt', 'x'.repeat(99));
    await evict(cacheFolder(), 25);
    expect(entries()).toEqual([paths[0], paths[1], other]);
  });

  it('lives under XDG_CACHE_HOME', () => {
    vi.stubEnv('AFML_CACHE_DIR', '').stubEnv('XDG_CACHE_HOME', folder);
    expect(cacheFolder()).toBe(join(folder, 'afml'));
  });
});

it('leaves nothing behind when a write fails half way', async () => {
  const ticks = await readTicks(new Blob([tradeText(tradeLines(40_000))]));
  async function* failing() {
    yield ticks;
    throw new RangeError('stopped');
  }
  await expect(writeTable(join(folder, 'out.csv'), failing())).rejects.toThrow('stopped');
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(!hasMarketFiles)("vendors' files", () => {
  const expected: Record<string, Record<string, string | number>> = hasMarketFiles
    ? JSON.parse(readFileSync(marketFile('expected.json'), 'utf8'))
    : {};

  it('give what pandas computed', { timeout: 120_000 }, async () => {
    for (const [name, values] of Object.entries(expected)) {
      const close = Object.entries(values).map(([key, value]) => [
        key,
        typeof value === 'number' ? expect.closeTo(value, 11 - Math.log10(value)) : value,
      ]);
      expect(await inspectMarket(marketFile(name)), name).toMatchObject(Object.fromEntries(close));
    }
  });

  it('give each futures contract in an archive as an instrument', async () => {
    const { instruments, close } = await readBars(marketFile('futures/ES_contracts.zip'));
    expect([instruments?.length, close.includes(0)]).toEqual([82, false]);
  });
});
