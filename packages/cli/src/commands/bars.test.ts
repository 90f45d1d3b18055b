import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readBars } from '@afml/data/node';
import { expect, it } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';

const START = Date.UTC(2024, 0, 15);
const trades = `time,price,size\n${[4, 7, 25, 3, 3, 5, 2].map((size, row) => `${START + row * 1000},10,${size}\n`).join('')}`;
const volumeBars = ['--type', 'volume', '--threshold', '10'];

function folderWith(files: Record<string, string>) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

it.each(['bars.csv', 'bars.parquet', 'bars.feather'])(
  'writes finished bars to %s, and counts the trades left over',
  async (out) => {
    const cwd = folderWith({ 'a.csv': trades });
    expect(afml(['bars', 'a.csv', ...volumeBars, '--out', out, '--json'], { cwd }).json()).toMatchObject({
      rows: 3,
      out,
      pendingTicks: 1,
    });
    const { time, volume } = await readBars(join(cwd, out));
    expect([[...time], [...(volume ?? [])]]).toEqual([
      [START + 1000, START + 2000, START + 5000],
      [11, 25, 11],
    ]);
  },
);

it('reads whole what it cannot stream in order', async () => {
  const cwd = folderWith({ 'btc.csv': trades, 'eth.csv': trades });
  expect(afml(['bars', 'btc.csv', 'eth.csv', ...volumeBars, '--out', 'bars.csv', '--json'], { cwd }).json().rows).toBe(
    6,
  );
  expect((await readBars(join(cwd, 'bars.csv'))).instruments).toEqual(['btc', 'eth']);
});

it.each([
  [`${trades}oops,1,1\n`, [...volumeBars, '--out', 'bars.csv'], 'line 9'],
  [trades, [...volumeBars, '--out', 'bars.xlsx'], '.parquet'],
  [trades, [...volumeBars, '--interval', '5m', '--out', 'bars.csv'], 'interval'],
  [trades, [...volumeBars, '--out', './a.csv'], 'replace the input'],
])('refuses bad input and writes nothing (%#)', (text, flags, words) => {
  const cwd = folderWith({ 'a.csv': text });
  expect(afml(['bars', 'a.csv', ...flags], { cwd })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
  expect([readdirSync(cwd), readFileSync(join(cwd, 'a.csv'), 'utf8')]).toEqual([['a.csv'], text]);
});
