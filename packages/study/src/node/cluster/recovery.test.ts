import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { startCluster, until } from './fixtures/cluster.js';
import { hasRedis } from './fixtures/redis.js';

/** Two workers, each held in the middle of one of eight tasks. */
async function midRun(context, run = {}, options = {}) {
  const cluster = await startCluster(context);
  const workers = await Promise.all([cluster.worker(), cluster.worker()]);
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
  return { ...cluster, workers, executor, running, finishes };
}

// They mostly wait, so they run side by side.
describe.skipIf(!hasRedis).concurrent('a cluster in trouble (needs redis-server)', () => {
  test('a worker killed mid-task changes no result', async (context) => {
    const { workers, finishes, fits } = await midRun(context);
    await workers[0].kill();
    await finishes();
    expect(fits()).toHaveLength(9);
  });

  test('a worker that is interrupted hands its task back, and exits by itself', async (context) => {
    const { workers, finishes, redis, runKeys } = await midRun(context);
    expect(await workers[0].kill('SIGINT')).toMatchObject({ status: 0, stderr: '' });
    expect(await redis.llen((await runKeys()).find((key) => key.endsWith(':wait')))).toBe(7);
    await finishes();
  });

  test('a synchronous task that outlasts its lock is not run twice', async (context) => {
    const { finishes, fits } = await midRun(context);
    await sleep(9000);
    await finishes();
    expect(fits()).toHaveLength(8);
  });

  test('a task that two workers finish counts once', async (context) => {
    const { finishes, fits, redis, runKeys } = await midRun(context);
    const keys = await runKeys();
    await redis.del(keys.filter((key) => key.endsWith(':lock')));
    await until(async () => (await redis.llen(keys.find((key) => key.endsWith(':wait')))) === 8);
    await finishes();
  });

  test.for(['kept', 'lost'])('Redis restarted mid-run with its data %s changes no result', async (data, context) => {
    const cluster = await startCluster(context);
    await Promise.all([cluster.worker(), cluster.worker()]);
    const counted: number[] = [];
    const onProgress = ({ done }) => counted.push(done) === 10 && cluster.hold();
    const job = { nSplits: 200 };
    const running = cluster.validate({ executor: await cluster.executor(), onProgress }, job);
    await until(() => counted.length >= 10);
    await cluster.redis.set('witness', 'kept');
    if (data === 'kept') await cluster.redis.save();
    await cluster.server.restart();
    expect((await cluster.redis.get('witness')) ?? 'lost').toBe(data);
    expect(counted.length).toBeLessThan(200);
    cluster.release();
    expect(await running).toEqual(await cluster.expected(job));
    expect(counted).toHaveLength(200);
    await until(async () => (await cluster.runKeys()).length === 0);
  });

  test('a flushed Redis changes no result', async (context) => {
    const { redis, finishes } = await midRun(context);
    await redis.flushall();
    await finishes();
  });

  test.for(['the signal', 'close'])(
    'cancelling by %s removes queued tasks and stops running ones',
    async (how, context) => {
      const stop = new AbortController();
      const cluster = await midRun(context, { signal: stop.signal });
      if (how === 'close') await cluster.executor.close();
      else stop.abort();
      await expect(cluster.running).rejects.toMatchObject({ code: 'cancelled' });
      await until(async () => (await cluster.runKeys()).length === 0);
      // The gate is still shut, so a fit can begin only on a thread that was freed.
      cluster.validate({ executor: cluster.executor }).catch(() => {});
      await until(() => cluster.fits().length === 4);
    },
  );

  test('losing every worker is an error, not a hang', async (context) => {
    const { workers, running, runKeys } = await midRun(context, {}, { patienceMs: 1000 });
    await Promise.all(workers.map((worker) => worker.kill()));
    await expect(running).rejects.toMatchObject({
      code: 'unavailable',
      problem: expect.stringMatching(/Every worker/),
    });
    expect(await runKeys()).toEqual([]);
  });

  test('losing Redis for good is an error, and its workers can still be stopped', async (context) => {
    const { workers, running, server } = await midRun(context, {}, { patienceMs: 1000 });
    await server.stop();
    await expect(running).rejects.toThrow(/cannot be reached \(ECONNREFUSED\)/);
    expect(await workers[0].kill('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  });
});
