import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineRegressor } from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import { crossValidate } from '@afml/cv';
import { encodeTable } from '@afml/data';
import { RandomForestRegressor } from '@afml/estimators';
import { bootstrapStudy, Ledger, runStudy } from '@afml/study';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { dailyBars, smallStudy, study, trendingTicks } from '../../fixtures/studies.js';
import { PLUGIN, ownCluster, rows, sharedCluster, until } from './fixtures/cluster.js';
import { hasRedis } from './fixtures/redis.js';

describe.skipIf(!hasRedis)('a cluster (needs redis-server)', () => {
  const twoWorkers = sharedCluster(2);

  test('two workers give the results of threads, and leave no key of the run', async () => {
    const cluster = await twoWorkers();
    const executor = await cluster.executor();
    const threads = threadExecutor({ workers: 2, inlineBelowMs: 0 });
    onTestFinished(() => threads.close());
    expect(executor.workers).toBe(2);

    const market = { ticks: trendingTicks() };
    const searched = { model: smallStudy.model, validation: smallStudy.validation };
    const results = async (on) => ({
      study: (await study(searched, market, { executor: on, importance: true })).result,
      forest: (await new RandomForestRegressor({ nEstimators: 8 }).fitAsync(rows(), { executor: on })).fitted,
    });
    const expected = await results(threads);
    expect(expected.study.trials).toBeGreaterThan(1);
    expect(await results(executor)).toEqual(expected);
    await Promise.all([...cluster.workers].map((worker) => worker.says('Ran ')));
    await until(async () => (await cluster.runKeys()).length === 0);
  });

  test('data reaches a worker once, in chunks of at most 1 MiB, under keys that expire', async () => {
    const cluster = await twoWorkers();
    const executor = await cluster.executor();
    const job = { data: rows(60_000), nSplits: 4 };
    cluster.hold();
    const running = cluster.validate({ executor }, job);
    await until(() => cluster.fits().length === 2);
    const chunks = await cluster.redis.keys('afml:run:*:data:*');
    expect(chunks.length).toBeGreaterThan(2);
    for (const key of chunks) expect(await cluster.redis.strlen(key)).toBeLessThanOrEqual(2 ** 20);
    await until(async () => {
      const keys = await cluster.redis.keys('*');
      return (await Promise.all(keys.map((key) => cluster.redis.pttl(key)))).every((ttl) => ttl !== -1);
    });
    const sent = async () => Number(/total_net_output_bytes:(\d+)/.exec(await cluster.redis.info('stats'))?.[1]);
    const before = await sent();
    cluster.release();
    expect(await running).toEqual(await cluster.expected(job));
    await cluster.validate({ executor }, job);
    // Six more tasks, of two runs, and not even one chunk's worth of traffic.
    expect((await sent()) - before).toBeLessThan(2 ** 20);
  });

  test('neither a file’s text, nor its path, nor a plugin’s path crosses the wire', async () => {
    const cluster = await twoWorkers();
    const executor = await cluster.executor();
    const data = join(cluster.server.folder, 'private-prices.csv');
    const text = Buffer.from(await encodeTable(dailyBars({ length: 700 }), 'csv')).toString();
    writeFileSync(data, text);
    const commands: string[][] = [];
    await cluster.watch((command) => commands.push(command));
    const source = { ...smallStudy, data: { files: data }, plugins: [PLUGIN] };
    const warn = vi.spyOn(console, 'warn');
    onTestFinished(() => warn.mockRestore());
    await runStudy(source, { executor, ledger: new Ledger(), importance: false });
    await bootstrapStudy(source, { executor, paths: 2 });
    const wire = commands.flat().join('\n');
    expect(wire).toContain('study/bootstrap');
    expect(warn).not.toHaveBeenCalled();
    for (const secret of [text.split('\n')[5], 'private-prices', 'slow-plugin', 'file:', '/dist/']) {
      expect(wire.includes(secret), secret).toBe(false);
    }
  });

  test('small jobs, and components that are in no plugin, stay on this machine', async () => {
    const cluster = await twoWorkers();
    const commands: string[][] = [];
    await cluster.watch((command) => commands.push(command));
    await cluster.validate({ executor: await cluster.executor({ localBelowMs: 1e9, workers: 1 }) });
    expect(new Set(cluster.fits())).toEqual(new Set([process.pid]));

    // Its id is a built-in's, which a worker would run in its place.
    const Own = defineRegressor({
      id: 'dummy-regressor',
      version: 1,
      schema: z.strictObject({}),
      fit: () => 0,
      predict: (_state, X) => new Float64Array(X.rows),
    });
    const notes = [];
    const executor = await cluster.executor({ workers: 1 });
    await crossValidate(new Own(), rows(), { executor, onNote: (note) => notes.push(note.message) });
    expect(notes).toEqual([expect.stringContaining('"dummy-regressor" runs on this machine')]);
    expect(commands.filter(([name, key]) => name === 'set' && key.startsWith('afml:run'))).toEqual([]);
  });

  test('a task’s error arrives as it was thrown, a dying thread is given up, and the worker carries on', async () => {
    const cluster = await twoWorkers();
    const executor = await cluster.executor();
    await expect(cluster.validate({ executor }, { fault: 'throw' })).rejects.toMatchObject({
      code: 'bad-input',
      message: expect.stringContaining('It cannot fit this'),
    });
    await expect(cluster.validate({ executor }, { fault: 'exit', nSplits: 2 })).rejects.toMatchObject({
      code: 'worker',
      message: expect.stringContaining('exit code 7'),
    });
    const fault = new RangeError('The caller’s own');
    const onProgress = () => {
      throw fault;
    };
    await expect(cluster.validate({ executor, onProgress })).rejects.toBe(fault);
    const many = { nSplits: 70 };
    expect(await Promise.all([cluster.validate({ executor }, many), cluster.validate({ executor })])).toEqual([
      await cluster.expected(many),
      await cluster.expected(),
    ]);
  });

  test.for([
    ['a missing plugin', { plugins: [] }, /plugin "slow".*has not loaded this plugin.*--plugin slow/],
    ['a plugin’s version', { env: { SLOW_PLUGIN_VERSION: '2.0.0' } }, /plugin "slow".*2\.0\.0.*needs 1\.0\.0/],
    ['a component’s version', { env: { SLOW_COMPONENT_VERSION: '3' } }, /"slow\/mean" in version 3.*needs 1/],
  ])('a worker refuses %s by name', async ([, options, message]) => {
    const cluster = await ownCluster();
    const worker = await cluster.addWorker(options);
    await expect(cluster.validate({ executor: await cluster.executor() })).rejects.toThrow(message);
    await worker.says('Refused a run');
    expect(cluster.fits()).toEqual([]);
  });

  test('a worker refuses a run of another afml version', async () => {
    const cluster = await twoWorkers();
    await cluster.redis.set('afml:run:other', JSON.stringify({ afml: '99.0.0', components: [] }));
    await cluster.redis.sadd('afml:runs', 'other');
    const [, reply] = await cluster.redis.blpop('afml:run:other:replies', 30);
    expect(JSON.parse(reply).error.problem).toMatch(/has afml in version .*, and the run needs 99\.0\.0/);
    await cluster.redis.del('afml:run:other');
  });

  test('a Redis that is out of memory is a clear error', async () => {
    const cluster = await twoWorkers();
    const executor = await cluster.executor();
    await cluster.redis.config('SET', 'maxmemory', '6mb');
    onTestFinished(async () => void (await cluster.redis.config('SET', 'maxmemory', '0')));
    await expect(cluster.validate({ executor }, { data: rows(200_000) })).rejects.toThrow(/\(OOM\).*maxmemory/);
    await until(async () => (await cluster.runKeys()).length === 0);
  });
});
