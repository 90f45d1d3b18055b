import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AFML, afml } from '../fixtures/afml.js';

const cwd = mkdtempSync(join(tmpdir(), 'afml-'));
const STRATEGY = 'afml-out/strategy.afml';
const predict = (args, input) => afml(['predict', STRATEGY, ...args], { cwd, input });
const linesOf = (text) => text.split('\n').filter(Boolean);
let header, rows, expected;

beforeAll(() => {
  afml(['synth', '--length', '30000', '--edge', 'trend', '--out', 'trades.csv'], { cwd });
  afml(['run', 'trades.csv'], { cwd });
  [header, ...rows] = linesOf(readFileSync(join(cwd, 'trades.csv'), 'utf8'));
  expected = predict(['trades.csv']);
});
afterAll(() => rmSync(cwd, { recursive: true }));

const csv = (lines) => `${[header, ...lines].join('\n')}\n`;

function start(...args) {
  const child = spawn(process.execPath, [AFML, 'predict', STRATEGY, '-', ...args], { cwd });
  child.stdin.on('error', () => {});
  return child;
}

test('it prints a line for each bar, and warns that the data was trained on', () => {
  const lines = linesOf(expected.stdout).map((line) => JSON.parse(line));
  expect(lines).toHaveLength(JSON.parse(readFileSync(join(cwd, 'afml-out/result.json'), 'utf8')).bars);
  expect(lines.at(-1)).toMatchObject({
    time: expect.stringMatching(/^2020-/),
    instrument: '',
    position: expect.any(Number),
  });
  expect(expected.stderr).toContain('overlaps the training period');
});

test('CSV and JSON lines on standard input, and a file in reverse order, give the same lines', () => {
  const names = header.split(',');
  const objects = rows.map((row) =>
    JSON.stringify(Object.fromEntries(row.split(',').map((cell, column) => [names[column], Number(cell) || cell]))),
  );
  writeFileSync(join(cwd, 'reversed.csv'), csv(rows.toReversed()));
  for (const { stdout } of [predict(['-'], csv(rows)), predict(['-'], objects.join('\n')), predict(['reversed.csv'])])
    expect(stdout).toBe(expected.stdout);
});

test('late and malformed lines are reported, and change nothing', () => {
  const input = csv(rows.toSpliced(9000, 0, rows[10], 'garbage', rows[9000].replace(/,[\d.]+/, ',-3')));
  writeFileSync(join(cwd, 'recorded.csv'), input);
  for (const { status, stdout, stderr } of [predict(['-'], input), predict(['recorded.csv'])]) {
    expect([status, stdout]).toEqual([0, expected.stdout]);
    expect(stderr).toMatch(/line 9002.*earlier[^]*line 9003[^]*price -3/);
  }
  expect(predict(['-'], 'nothing,useful\n1,2\n').status).toBe(2);
});

test('it writes each line as its bar closes, and after a kill goes on from its state', async () => {
  const child = start('--state', 'killed.state');
  let before = '';
  child.stdout.on('data', (text) => (before += text));
  child.stdin.write(csv(rows.slice(0, 12_345)));
  const due = predict(['-'], csv(rows.slice(0, 12_345))).stdout;
  await expect
    .poll(
      () => before === due && existsSync(join(cwd, 'killed.state')) && !existsSync(join(cwd, 'killed.state.next')),
      { timeout: 60_000 },
    )
    .toBe(true);
  child.kill('SIGKILL');
  await once(child, 'exit');

  const middle = predict(['-', '--state', 'killed.state'], csv(rows.slice(12_000, 20_000))).stdout;
  const carriedOn = predict(['-', '--state', 'killed.state'], csv(rows.slice(20_000, 25_000))).stdout;
  expect(before + middle + carriedOn + predict(['trades.csv', '--state', 'killed.state']).stdout).toBe(expected.stdout);
});

test('a warm-up prints nothing, and may overlap the feed', () => {
  writeFileSync(join(cwd, 'history.csv'), csv(rows.slice(0, 20_000)));
  const { stdout } = predict(['-', '--warm-up', 'history.csv'], csv(rows.slice(19_000)));
  expect(predict(['history.csv']).stdout + stdout).toBe(expected.stdout);
});

test('it reads no further while its reader is stalled, and leaves quietly when the reader does', async () => {
  const child = start('--bets');
  const later = (row, weeks) =>
    row.replace(/^[^,]+/, (time) => new Date(Date.parse(time) + weeks * 6.048e8).toISOString());
  child.stdin.write(csv(Array.from({ length: 10 }, (_, round) => rows.map((row) => later(row, 2 * round))).flat()));
  await once(child.stdout, 'readable');
  await new Promise((resolve) => setTimeout(resolve, 3000));
  expect(child.stdin.writableLength).toBeGreaterThan(0);
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
