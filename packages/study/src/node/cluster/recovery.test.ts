import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { sharedCluster, until } from './fixtures/cluster.js';
import { hasRedis } from './fixtures/redis.js';

describe.skipIf(!hasRedis)('a cluster in trouble (needs redis-server)', () => {
  const twoWorkers = sharedCluster(2);

  /** Each worker is held in the middle of one of eight tasks. */
  async function midRun(run = {}, options = {}) {
    const cluster = await twoWorkers();
    const executor = await cluster.executor(options);
    const counted: number[] = [];
    cluster.hold();
    const running = cluster.validate({ executor, onProgress: ({ done }) => counted.push(done), ...run });
    running.catch(() => {});
    await until(() => cluster.fits().length === 2);
    const finishes = async () => {
      cluster.release();
      expect(await running).toEqual(await cluster.expected());
      expect(counted).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
      await until(async () => (await cluster.runKeys()).length === 0);
    };
    return { ...cluster, workers: [...cluster.workers], executor, running, finishes };
  }

  test('a synchronous task that outlasts its lock is not run twice', async () => {
    const { finishes, fits } = await midRun();
    await sleep(8500);
    await finishes();
    expect(fits()).toHaveLength(8);
  });

  test('a result that arrives twice counts once', async () => {
    const cluster = await twoWorkers();
    const repeated = new Set<string>();
    await cluster.watch(([name, key, reply]) => {
      if (name !== 'rpush' || !key.endsWith(':replies') || repeated.size === 20 || repeated.has(reply)) return;
      repeated.add(reply);
      void cluster.redis.rpush(key, reply);
    });
    let results = 0;
    const job = { nSplits: 200 };
    const scores = await cluster.validate({ executor: await cluster.executor(), onProgress: () => results++ }, job);
    expect(scores).toEqual(await cluster.expected(job));
    expect([repeated.size, results]).toEqual([20, 200]);
  });

  test.each(['kept', 'lost'])('Redis restarted mid-run with its data %s changes no result', async (data) => {
    const cluster = await twoWorkers();
    let results = 0;
    const onProgress = () => ++results === 10 && cluster.hold();
    const job = { nSplits: 200 };
    const running = cluster.validate({ executor: await cluster.executor(), onProgress }, job);
    await until(() => results >= 10);
    await cluster.redis.set('witness', 'kept');
    if (data === 'kept') await cluster.redis.save();
    await cluster.server.restart();
    expect((await cluster.redis.get('witness')) ?? 'lost').toBe(data);
    expect(results).toBeLessThan(200);
    cluster.release();
    expect(await running).toEqual(await cluster.expected(job));
    expect(results).toBe(200);
    await until(async () => (await cluster.runKeys()).length === 0);
  });

  test('a flushed Redis changes no result', async () => {
    const { redis, finishes } = await midRun();
    await redis.flushall();
    await finishes();
  });

  test.each(['the signal', 'close'])('cancelling by %s removes queued tasks and stops running ones', async (how) => {
    const stop = new AbortController();
    const { executor, running, runKeys, validate, fits } = await midRun({ signal: stop.signal });
    if (how === 'close') await executor.close();
    else stop.abort();
    await expect(running).rejects.toMatchObject({ code: 'cancelled' });
    await until(async () => (await runKeys()).length === 0);
    // The gate is still shut, so a fit can begin only on a thread that was freed.
    const next = expect(validate({ executor })).rejects.toMatchObject({ code: 'cancelled' });
    await until(() => fits().length === 4);
    await Promise.all([executor.close(), next]);
  });

  test('a worker killed mid-task changes no result', async () => {
    const { workers, finishes, fits } = await midRun();
    await workers[0].kill();
    await finishes();
    expect(fits()).toHaveLength(9);
  });

  test('a worker that is interrupted hands its task back, and exits by itself', async () => {
    const { workers, finishes, redis, runKeys } = await midRun();
    expect(await workers[0].kill('SIGINT')).toMatchObject({ status: 0, stderr: '' });
    expect(await redis.llen((await runKeys()).find((key) => key.endsWith(':wait')))).toBe(7);
    await finishes();
  });

  test('losing every worker is an error, not a hang', async () => {
    const { workers, running, runKeys } = await midRun({}, { patienceMs: 1000 });
    await Promise.all(workers.map((worker) => worker.kill()));
    await expect(running).rejects.toMatchObject({
      code: 'unavailable',
      problem: expect.stringMatching(/Every worker/),
    });
    expect(await runKeys()).toEqual([]);
  });

  test('losing Redis for good is an error, and its workers can still be stopped', async () => {
    const { workers, running, server } = await midRun({}, { patienceMs: 1000 });
    await server.stop();
    await expect(running).rejects.toThrow(/cannot be reached \(ECONNREFUSED\)/);
    expect(await workers[0].kill('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  });
});
