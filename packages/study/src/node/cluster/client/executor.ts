import { setTimeout as sleep } from 'node:timers/promises';
import {
  AfmlError,
  type Catalog,
  cancelledError,
  describeJob,
  encodeContainer,
  type Executor,
  isAfmlError,
  type Job,
  parseOptions,
  readyComponents,
  throwIfCancelled,
  unpack,
} from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import { z } from 'zod';
import { components } from '../../../catalog.js';
import { type Address, parseAddress } from '../wire/address.js';
import { connect, redisError } from '../wire/connection.js';
import { KIND } from '../wire/messages.js';
import { callWorkers, type WorkerCard } from '../wire/roster.js';
import { clusterTasks } from '../wire/tasks.js';
import { checkVersions, versionsOf } from '../wire/versions.js';
import { ship } from './ship.js';

export interface ClusterOptions {
  /** `redis://` or `rediss://`. Default: `AFML_REDIS_URL`. The password may be in `AFML_REDIS_PASSWORD` instead. */
  url?: string;
  /** Threads on this machine, for reading files and for small jobs. Default: one for each core. */
  workers?: number;
  /** Jobs estimated to take less than this on one core stay on this machine; 0 sends them all. Default: 250. */
  localBelowMs?: number;
  /** How long a job waits for Redis, or for a worker, to come back. Default: 20 seconds. */
  patienceMs?: number;
  /** Cancels the first check. Each job has a signal of its own. */
  signal?: AbortSignal;
}

export interface ClusterExecutor extends Executor {
  /** How many tasks the workers have done so far, as opposed to this machine. */
  readonly remoteTasks: number;
}

const settingsSchema = z.strictObject({
  workers: z.number().optional(),
  localBelowMs: z.number().min(0).default(250),
  patienceMs: z.number().min(0).default(20_000),
});

// Long enough for a worker that was started along with the run.
const FIRST_WORKER_MS = 3000;

async function findWorkers(address: Address, signal?: AbortSignal): Promise<WorkerCard[]> {
  const redis = await connect(address, { signal });
  try {
    for (const deadline = performance.now() + FIRST_WORKER_MS; performance.now() < deadline; await sleep(100)) {
      throwIfCancelled(signal);
      const found = await callWorkers(redis);
      if (found.length > 0) return found;
    }
  } catch (error) {
    throw isAfmlError(error) ? error : redisError(address, error);
  } finally {
    redis.disconnect();
  }
  throw new AfmlError('unavailable', `No worker is connected to Redis at ${address.shown}`, {
    remedy: 'Start "afml worker --redis URL" on at least one machine',
  });
}

const builtIns = new Set(components.map(({ definition }) => definition));

/** The id of whatever in a job no worker could have installed. */
function findUnlisted({ task }: Job, catalog: Catalog): string | undefined {
  if (!clusterTasks.includes(task)) return task.id;
  const definitions = [...catalog].map(({ definition }) => definition);
  return definitions.find((definition) => !builtIns.has(definition) && !definition.pluginVersion)?.id;
}

/**
 * An executor that sends tasks through Redis to the machines that run `afml worker`, with the same results as on
 * threads. It fails at once if Redis cannot be reached or has no worker.
 *
 * @example
 * const executor = await clusterExecutor({ url: 'redis://host:6379' });
 * const { result } = await runStudy({ data: 'trades.csv' }, { executor }).finally(() => executor.close());
 */
export async function clusterExecutor({ url, signal, ...given }: ClusterOptions = {}): Promise<ClusterExecutor> {
  const { workers, localBelowMs, patienceMs } = parseOptions(settingsSchema, given, 'clusterExecutor');
  const address = parseAddress(url);
  const local = threadExecutor({ workers });
  const found = await findWorkers(address, signal);
  for (const { afml, name } of found) checkVersions(versionsOf([]), { afml, components: [] }, name);
  const underWay = new Map<AbortController, Promise<void>>();
  const noted = new Set<string>();
  let remoteTasks = 0;

  async function send(job: Job, stop: AbortController): Promise<void> {
    const { shared, inputs, catalog } = describeJob(job);
    const unlisted = findUnlisted(job, catalog);
    if (unlisted !== undefined) {
      const message = `"${unlisted}" runs on this machine, because cluster workers run only built-in components and those of plugins.`;
      if (job.onNote) job.onNote({ code: 'local', message });
      else if (!noted.has(unlisted)) console.warn(`afml: ${message}`);
      noted.add(unlisted);
      return local.run({ ...job, signal: stop.signal });
    }
    // Models among the outputs are used on this machine too.
    await readyComponents([job.shared, job.inputs]);
    await ship(address, {
      task: job.task.id,
      needs: versionsOf(catalog),
      shared: encodeContainer(KIND.shared, shared),
      pending: new Map(inputs.entries()),
      signal: stop.signal,
      patienceMs,
      deliver(output, index) {
        remoteTasks++;
        try {
          job.onResult(unpack(output, catalog), index);
        } catch (error) {
          // Thrown from here, the caller's own error would pass for a broken connection.
          stop.abort(error);
        }
      },
    });
    throwIfCancelled(stop.signal);
  }

  return {
    workers: found.reduce((total, { threads }) => total + threads, 0),
    local,
    get remoteTasks() {
      return remoteTasks;
    },
    async run(job) {
      throwIfCancelled(job.signal);
      if ((job.estimatedMs ?? Infinity) < localBelowMs) return local.run(job);
      const stop = new AbortController();
      const cancel = (): void => stop.abort(cancelledError());
      job.signal?.addEventListener('abort', cancel);
      const sending = send(job, stop);
      underWay.set(stop, sending);
      try {
        await sending;
      } catch (error) {
        throw stop.signal.aborted ? stop.signal.reason : error;
      } finally {
        job.signal?.removeEventListener('abort', cancel);
        underWay.delete(stop);
      }
    },
    async close() {
      for (const stop of underWay.keys()) stop.abort(cancelledError());
      await Promise.allSettled([...underWay.values(), local.close()]);
    },
  };
}
