import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inlineExecutor, Random } from '@afml/core';
import { gridSearch } from '@afml/cv';
import { effectiveTrials, Ledger, runStudy } from '@afml/study';
import { openLedger } from '@afml/study/node';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { dailyBars, smallStudy, study } from '../fixtures/studies.js';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'afml-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const random = new Random(1);
const noise = (length = 1000) => Float64Array.from({ length }, () => random.normal());
const mixed = (common, rho) => common.map((value) => Math.sqrt(rho) * value + Math.sqrt(1 - rho) * random.normal());
const market = { bars: dailyBars() };
const searching = (depths) => ({ ...smallStudy, search: { grid: { 'model.maxDepth': depths } } });

test('copies count once, independent trials each, and related ones in between', () => {
  const [a, b] = [noise(), noise()];
  expect(effectiveTrials([a, a, a.map((value) => 2 * value), b, b])).toBe(2);
  expect(effectiveTrials(Array.from({ length: 30 }, () => noise()))).toBe(30);
  // 1 + (1 − 0.95) × 99, rounded up.
  expect(effectiveTrials(Array.from({ length: 100 }, () => mixed(a, 0.95)))).toBeOneOf([6, 7]);
});

test('no sequence of further trials lowers the effective number', async () => {
  const grid = Float64Array.from({ length: 120 }, (_, period) => period + 1);
  const range = { from: 0, to: 120 };
  const factors = [noise(120), noise(120), noise(120)];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), fc.constantFrom(0, 0.5, 0.9, 1)), { maxLength: 15 }),
      async (trials) => {
        const ledger = new Ledger();
        let before = 1;
        for (const [index, [factor, rho]] of trials.entries()) {
          await ledger.declare({ label: `${index}`, time: grid, returns: mixed(factors[factor], rho) });
          const { total, effective } = await ledger.count(range, grid);
          expect([total, effective >= before, effective <= total]).toEqual([index + 1, true, true]);
          before = effective;
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a rerun is the same trial, another seed is a new one, and more trials lower the DSR of the first', async () => {
  const ledger = new Ledger();
  const run = async (source) => (await study(source, market, { ledger })).result;
  const first = await run(smallStudy);
  expect(await run({ ...smallStudy, name: 'renamed' })).toMatchObject({ trials: 1, dsr: first.dsr });
  expect((await run({ ...smallStudy, seed: 1 })).trials).toBe(2);
  await ledger.declare({ label: 'in a notebook', count: 50 });
  const last = await run(smallStudy);
  expect([last.trials, last.psr]).toEqual([52, first.psr]);
  expect(last.dsr).toBeLessThan(first.dsr);
});

test('trials count together when their data overlaps in time, whatever the instrument', async () => {
  const ledger = new Ledger();
  const trialsAfter = async (options) =>
    (await study(smallStudy, { bars: dailyBars(options) }, { ledger })).result.trials;
  expect([
    await trialsAfter({}),
    await trialsAfter({ seed: 1, start: '2023-01-01' }),
    await trialsAfter({ seed: 2, start: '1990-01-01' }),
  ]).toEqual([1, 2, 1]);
});

test('returns that other code recorded under the same spec are counted, and never reused', async () => {
  const [ledger, older] = [new Ledger(), new Ledger()];
  const { result } = await study(smallStudy, market, { ledger });
  const [trial] = await ledger.trials();
  await older.record({ ...trial, returns: trial.returns.map((value) => value + 0.01) });
  expect((await study(smallStudy, market, { ledger: older })).result).toMatchObject({ psr: result.psr, trials: 2 });
});

test('a synthetic study stays out of the ledger', async () => {
  const ledger = new Ledger();
  await runStudy(
    { ...smallStudy, data: { synthetic: { length: 30_000 } } },
    { ledger, executor: inlineExecutor, importance: false },
  );
  expect(await ledger.trials()).toEqual([]);
});

test('an interrupted search resumes, and ends as an uninterrupted one does', async () => {
  const folder = scratchFolder();
  const controller = new AbortController();
  const stopAtTwo = ({ stage, done }) => stage === 'trials' && done === 2 && controller.abort();
  const source = searching([1, 2, 3, 4]);
  await expect(
    study(source, market, { ledger: openLedger(folder), signal: controller.signal, onProgress: stopAtTwo }),
  ).rejects.toMatchObject({ code: 'cancelled' });

  const steps = [];
  const { result } = await study(source, market, {
    ledger: openLedger(folder),
    onProgress: ({ stage, done }) => stage === 'trials' && steps.push(done),
  });
  expect(steps).toEqual([3, 4]);
  expect(result).toEqual((await study(source, market)).result);
});

test('two runs at once lose nothing, a half-written file is ignored, and a damaged one is named', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, `.trial-${'0'.repeat(32)}.afml.1234.tmp`), 'AFML');
  await Promise.all(
    [
      [1, 2, 3],
      [3, 4, 5],
    ].map((depths) => study(searching(depths), market, { ledger: openLedger(folder) })),
  );
  expect(await openLedger(folder).trials()).toHaveLength(5);

  const name = readdirSync(folder).find((file) => file.startsWith('trial-'));
  truncateSync(join(folder, name), 100);
  await expect(openLedger(folder).trials()).rejects.toThrow(new RegExp(`${name}.*damaged`));
});

test('the candidates of a bare search count towards a later study', async () => {
  const ledger = new Ledger();
  const { best } = await study(smallStudy, market);
  await gridSearch(smallStudy.model, best.data, {
    paramGrid: { maxDepth: [1, 2, 3] },
    onTrial: ledger.onTrial,
    executor: inlineExecutor,
  });
  expect((await study(smallStudy, market, { ledger })).result.trials).toBe(4);
});

test('a rerun whose returns differ only in their last bits is the same trial, and one that differs more is another', async () => {
  const ledger = new Ledger();
  const returns = Float64Array.of(0.0123, -0.004, 0);
  const record = (error) =>
    ledger.record({
      source: 'study',
      key: 'k',
      label: 'a',
      range: { from: 0, to: 3 },
      returns: returns.map((value) => value + error),
    });
  for (const error of [0, 2e-16, -2e-16]) await record(error);
  expect(await ledger.trials()).toHaveLength(1);
  await record(1e-6);
  expect(await ledger.trials()).toHaveLength(2);
});

test('a trial on other years is read once, and one that overlaps counts every time', async () => {
  const writer = new Ledger();
  await writer.declare({ label: 'old', count: 5, from: 0, to: 10 });
  await writer.declare({ label: 'new', count: 3, from: 20, to: 30 });
  let reads = 0;
  const ledger = new Ledger({ ...writer.store, read: (name) => (reads++, writer.store.read(name)) });
  const count = () => ledger.count({ from: 25, to: 40 }, Float64Array.of(30, 40));
  expect([(await count()).total, reads]).toEqual([3, 2]);
  expect([(await count()).total, reads]).toEqual([3, 3]);
});
