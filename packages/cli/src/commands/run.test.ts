import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasMarketFiles, marketFile } from '../../../../test/market-files.js';
import { AFML, afml, scratchFolder } from '../fixtures/afml.js';

const QUICK = { primary: { id: 'breakout' }, model: { id: 'logistic-regression' }, features: [{ id: 'momentum' }] };

/** A folder that holds trades.csv and the given files. */
function folderWith(files = {}, length = '45000') {
  const cwd = scratchFolder();
  afml(['synth', '--length', length, '--out', 'trades.csv'], { cwd });
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content));
  return cwd;
}

test('with no file it studies a synthetic market, says so, and leaves the ledger alone', () => {
  const cwd = scratchFolder();
  const { status, stdout } = afml(['run'], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain('Verdict: EDGE (on a synthetic market)');
  expect(stdout).toContain(join('afml-out', 'report.html'));
  expect(readdirSync(join(cwd, 'afml-out'))).toEqual([
    'report.html',
    'result.json',
    'strategy.afml',
    'study.json',
    'study.schema.json',
  ]);
  expect(existsSync(join(cwd, '.afml'))).toBe(false);
});

test('the study that it writes reruns from anywhere as the same trials, on one worker or two', () => {
  const cwd = folderWith();
  const { files: _first, ...first } = afml(['run', 'trades.csv', '--json', '--workers', '1', '--out', 'a/b'], {
    cwd,
  }).json();
  const elsewhere = join(cwd, 'elsewhere');
  mkdirSync(elsewhere);
  const { files: _again, ...again } = afml(['run', '../a/b/study.json', '--json', '--workers', '2'], {
    cwd: elsewhere,
  }).json();
  expect(first).toMatchObject({
    verdict: 'no-edge',
    trials: 4,
    pbo: expect.any(Number),
    walkForward: { sharpe: expect.any(Number) },
  });
  expect(again).toEqual(first);
  expect(afml(['run', 'a/b/study.json', '--json'], { cwd }).json().trials).toBe(4);
});

test('a TypeScript study brings its own indicator, where nothing is installed', () => {
  const cwd = folderWith({
    'study.ts': `import { defineIndicator } from '@afml/core';
      import { defineStudy } from '@afml/study';
      import { z } from 'zod';
      const Rising = defineIndicator({ id: 'rising', version: 1, schema: z.strictObject({}), outputs: () => ['rising'],
        init: () => ({ last: NaN }), step: (state, { close }) => close.map((price: number) => Math.sign(-state.last + (state.last = price))) });
      export default defineStudy({ data: 'trades.csv', rationale: 'Slow buyers', primary: new Rising() });`,
  });
  expect(afml(['run', 'study.ts', '--json'], { cwd }).json()).toMatchObject({
    rationale: 'Slow buyers',
    search: [{ label: expect.stringContaining('rising') }],
  });
});

test('a person’s calls come from a file', () => {
  const calls = Array.from(
    { length: 300 },
    (_, hour) => `${new Date(Date.UTC(2020, 0, 1, hour)).toISOString()},${hour % 2 ? 1 : -1}`,
  );
  const cwd = folderWith({
    'calls.csv': ['time,call', ...calls].join('\n'),
    'study.json': { ...QUICK, data: 'trades.csv', primary: { id: 'known-columns', options: { file: 'calls.csv' } } },
  });
  expect(afml(['run', 'study.json', '--json'], { cwd }).json()).toMatchObject({
    verdict: 'no-edge',
    search: [{ label: expect.stringContaining('call') }],
  });
});

test('short data is inconclusive, and takes away the strategy of an earlier run', () => {
  const cwd = folderWith({}, '500');
  mkdirSync(join(cwd, 'afml-out'));
  writeFileSync(join(cwd, 'afml-out/strategy.afml'), 'old');
  const { status, json } = afml(['run', 'trades.csv', '--json'], { cwd });
  expect([status, json().verdict, existsSync(join(cwd, 'afml-out/strategy.afml'))]).toEqual([0, 'inconclusive', false]);
});

test.each([
  [['missing.csv'], /missing\.csv.*no such file/i],
  [['text.csv'], /line 3.*price/],
  [['negative.csv'], /is -1\. Remove that row/],
  [['trades.csv', '--sed', '1'], /--sed.*--seed/],
  [['trades.csv', '--cost-bps', '-1'], /costs\.bps/],
  [['trades.csv', '--workers', '0'], /workers/],
  [['broken.json'], /broken\.json, line 2: This is not valid JSON/],
  [['mistaken.json'], /"validaton".*Did you mean "validation"/],
  [['trades.csv', '--out', 'trades.csv/out'], /is a file, not a folder/],
])('bad input gives exit 2, one line and no result: %j', (args, message) => {
  const rows = (price) => `time,price,size\n1700000000000,10,1\n1700000001000,${price},1\n1700000002000,10,1\n`;
  const cwd = folderWith(
    {
      'text.csv': rows('1O'),
      'negative.csv': rows(-1),
      'broken.json': '{\n"data" "x"}',
      'mistaken.json': { data: 'trades.csv', validaton: {} },
    },
    '300',
  );
  const { status, stdout, stderr } = afml(['run', ...args], { cwd });
  expect([status, stdout, stderr.trim().split('\n').length, existsSync(join(cwd, 'afml-out'))]).toEqual([
    2,
    '',
    1,
    false,
  ]);
  expect(stderr).toMatch(message);
});

test('Ctrl-C stops a search, keeps its finished trials and writes nothing else', async () => {
  const seeds = Array.from({ length: 2000 }, (_, seed) => seed);
  const cwd = folderWith({ 'study.json': { data: 'trades.csv', search: { grid: { 'model.seed': seeds } } } });
  const child = spawn(process.execPath, [AFML, 'run', 'study.json'], {
    cwd,
    env: { ...process.env, AFML_CACHE_DIR: join(cwd, '.cache') },
  });
  await expect.poll(() => existsSync(join(cwd, '.afml')), { timeout: 100_000 }).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
  expect(existsSync(join(cwd, 'afml-out'))).toBe(false);
  expect(afml(['trials', '--json'], { cwd }).json().total).toBe(readdirSync(join(cwd, '.afml')).length);
});

test('trials lists, compares and declares, and a later verdict counts what was declared', () => {
  const cwd = folderWith({
    'study.json': { ...QUICK, data: 'trades.csv', search: { grid: { 'primary.window': [5, 10] } } },
  });
  const before = afml(['run', 'study.json', '--json'], { cwd }).json();
  const { trials } = afml(['trials', '--json'], { cwd }).json();
  const { differences, correlation } = afml(
    ['trials', 'compare', ...trials.map(({ id }) => id.slice(0, 6)), '--json'],
    { cwd },
  ).json();
  expect(differences.map(({ path, values }) => [path, values.sort((a, b) => a - b)])).toEqual([
    ['primary.window', [5, 10]],
  ]);
  expect(correlation[0][0]).toBeCloseTo(1, 12);

  afml(['trials', 'declare', '--count', '40', '--label', 'notebook'], { cwd });
  afml(['trials', 'declare', '--count', '7', '--to', '1999-01-01'], { cwd });
  const after = afml(['run', 'study.json', '--json'], { cwd }).json();
  expect([after.trials, after.effectiveTrials - before.effectiveTrials, after.dsr < before.dsr]).toEqual([
    42,
    40,
    true,
  ]);
});

test('audit and calibrate take a study, and record no trial', () => {
  const cwd = folderWith({ 'study.json': { ...QUICK, data: 'trades.csv' } });
  expect(
    afml(['audit', 'study.json', '--json'], { cwd })
      .json()
      .components.map(({ role, passed }) => [role, passed]),
  ).toEqual([
    ['target', true],
    ['events', true],
    ['feature', true],
    ['primary', true],
  ]);
  expect(
    afml(['calibrate', 'study.json', '--markets', '1', '--edge-markets', '0', '--json'], { cwd }).json().falseDiscovery
      .markets,
  ).toBe(5);
  expect(existsSync(join(cwd, '.afml'))).toBe(false);
});

describe.skipIf(!hasMarketFiles)('real files', () => {
  test.each([
    'ticks/binance_spot_BTCUSDT-trades-2019-04.zip',
    'ticks/SPY_2013-10-07_to_11_trades.csv.gz',
    'bars/ES_dollar_bars_2015-2016.csv',
    'panels/mlfinlab_23etfs_2008-2016.csv',
  ])('%s reaches a verdict with no options', (file) => {
    const cwd = scratchFolder();
    expect(afml(['run', marketFile(file), '--json'], { cwd }).json().verdict).toMatch(/^(no-)?edge$/);
    const { bets } = JSON.parse(readFileSync(join(cwd, 'afml-out/result.json'), 'utf8'));
    if (bets.perYear)
      expect(afml(['risk', 'afml-out/result.json', '--json'], { cwd }).json().observed.bets).toBe(bets.returns.length);
  });
});
