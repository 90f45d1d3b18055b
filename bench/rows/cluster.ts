import { fileURLToPath } from 'node:url';
import { dataset, type Executor, inlineExecutor } from '@afml/core';
import { crossValidate, PurgedKFold } from '@afml/cv';
import { DummyRegressor } from '@afml/estimators';
import { clusterExecutor } from '@afml/study/cluster';
import { launch, startRedis } from '../../packages/study/src/node/cluster/fixtures/redis.js';
import { limit, time } from '../harness/index.js';

const AFML = fileURLToPath(new URL('../../packages/cli/bin/afml.js', import.meta.url));
const MANY = 1000;
// A search over a few dozen trials.
const SEARCH = { tasks: 48, megabytes: 2 };

/** Milliseconds that the cluster adds to a job whose tasks do next to nothing. */
async function overhead(cluster: Executor, { tasks, rows }: { tasks: number; rows: number }): Promise<number> {
  const order = Float64Array.from({ length: rows }, (_, row) => row);
  let data = dataset({ X: { order }, y: order.map(Math.sin), t0: order, t1: order });
  const splits = new PurgedKFold({ nSplits: 2 });
  const timeOn = async (executor: Executor): Promise<number> => {
    // The first two tasks are repeated to make up the number, so that the data does not grow with it.
    const repeating: Executor = {
      ...executor,
      run: (job) =>
        executor.run({
          ...job,
          inputs: Array.from({ length: tasks }, (_, index) => index % 2),
          onResult: (output, index) => job.onResult(output, index % 2),
        }),
    };
    const { seconds } = await time(
      () => crossValidate(new DummyRegressor(), data, { cv: splits, executor: repeating }),
      {
        // New data each time, or the worker would have it already.
        beforeEach: () => void (data = data.withTarget(data.y.map((value) => value + 1))),
      },
    );
    return 1000 * seconds;
  };
  return (await timeOn(cluster)) - (await timeOn(inlineExecutor));
}

const server = await startRedis();
const worker = launch(process.execPath, [AFML, 'worker', '--redis', server.url, '--workers', '1']);
try {
  await worker.says('Serving');
  const cluster = await clusterExecutor({ url: server.url, localBelowMs: 0 });
  const perJob = await overhead(cluster, { tasks: 2, rows: 20 });
  const perTask = ((await overhead(cluster, { tasks: MANY, rows: 20 })) - perJob) / (MANY - 2);
  // A row is five columns of doubles, three of 32-bit integers and a place in each of two splits.
  const rows = 400_000;
  const perMegabyte = ((await overhead(cluster, { tasks: 2, rows })) - perJob) / ((rows * 60) / 1e6);
  const perSearch = perJob + SEARCH.tasks * perTask + SEARCH.megabytes * perMegabyte;

  limit({ name: 'Cluster on loopback: overhead per task', value: perTask, unit: 'ms' });
  limit({ name: 'Cluster on loopback: overhead per job', value: perJob, unit: 'ms' });
  limit({ name: 'Cluster on loopback: overhead per MB of data', value: perMegabyte, unit: 'ms' });
  // Twice the cores save half of a job's time, so they pay once that half exceeds the overhead.
  limit({
    name: `Cluster with twice the cores: pays above this local time (${SEARCH.tasks} tasks, ${SEARCH.megabytes} MB; from the overheads)`,
    value: 2 * perSearch,
    unit: 'ms',
  });
} finally {
  await worker.kill('SIGINT');
  await server.stop();
}
