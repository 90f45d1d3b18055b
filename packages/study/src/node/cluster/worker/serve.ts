import { randomUUID } from 'node:crypto';
import { availableParallelism, hostname } from 'node:os';
import { resolve } from 'node:path';
import { errorToRecord, messageOf, parseOptions } from '@afml/core';
import { loadPlugins } from '@afml/plugins/node';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { studyCatalog } from '../../../catalog.js';
import { parseAddress } from '../wire/address.js';
import { briefly, connect, redisError } from '../wire/connection.js';
import { sendReply, sweep } from '../wire/messages.js';
import { runs, type WorkerCard, workers } from '../wire/roster.js';
import { checkVersions, type Versions, versionsOf } from '../wire/versions.js';
import { DataCache } from './data-cache.js';
import { type Equipment, Shift } from './shift.js';
import { Threads } from './threads.js';

export interface WorkerOptions {
  /** `redis://` or `rediss://`. Default: `AFML_REDIS_URL`. The password may be in `AFML_REDIS_PASSWORD` instead. */
  url?: string;
  /** Threads that run tasks. Default: one for each core. */
  workers?: number;
  /** Package names or paths. A run can never make a worker load one. */
  plugins?: readonly string[];
  /** Where the plugins resolve from. Default: the working folder. */
  folder?: string;
  /** Stops the worker. Its unfinished tasks go back to their queues. */
  signal?: AbortSignal;
  onLog?(line: string): void;
}

const settingsSchema = z.strictObject({
  workers: z.int().min(1).max(1024).default(availableParallelism),
  plugins: z.array(z.string()).default([]),
  folder: z.string().default('.'),
});

const LOOK_MS = 1000;

/** Keeps a shift going for each run that this worker can serve. */
class Attendant {
  readonly id = randomUUID();
  /** A refused run has no shift. */
  private readonly shifts = new Map<string, Shift | undefined>();
  private readonly card: WorkerCard;
  private isClosed = false;

  constructor(
    private readonly equipment: Equipment,
    private readonly installed: Versions,
  ) {
    this.card = { name: `${hostname()}/${process.pid}`, threads: equipment.threads.count, afml: installed.afml };
  }

  async look(): Promise<void> {
    const { redis, cache, threads } = this.equipment;
    const [listed] = await Promise.all([runs.list(redis), workers.enter(redis, this.id, this.card)]);
    for (const [run, needs] of listed) if (!this.shifts.has(run) && !this.isClosed) await this.join(run, needs);
    await Promise.all([...this.shifts.keys()].filter((run) => !listed.has(run)).map((run) => this.leave(run)));
    if (cache.prune([...this.shifts.values()].map((shift) => shift?.hash))) threads.forget();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const leaving = briefly(workers.leave(this.equipment.redis, this.id));
    await Promise.all([leaving, ...[...this.shifts.values()].map((shift) => shift?.end())]);
  }

  private async join(run: string, needs: Versions): Promise<void> {
    try {
      checkVersions(needs, this.installed, this.card.name);
    } catch (error) {
      this.shifts.set(run, undefined);
      this.equipment.log(`Refused a run: ${messageOf(error)}`);
      return sendReply(this.equipment.redis, run, { error: errorToRecord(error) });
    }
    this.shifts.set(run, new Shift(run, this.equipment));
  }

  private async leave(run: string): Promise<void> {
    const shift = this.shifts.get(run);
    this.shifts.delete(run);
    await shift?.end();
    // The run may have been killed, and BullMQ may have written since it tidied up.
    await sweep(this.equipment.redis, run);
    if (shift?.done) this.equipment.log(`Ran ${shift.done} ${shift.done === 1 ? 'task' : 'tasks'} of a job.`);
  }
}

function logOutages(redis: Redis, log: Equipment['log']): void {
  redis.once('reconnecting', () => {
    log('Lost the connection to Redis; trying again.');
    redis.once('ready', () => {
      log('Connected again.');
      logOutages(redis, log);
    });
  });
}

/**
 * Runs the tasks that `clusterExecutor` sends, until `signal` aborts. It fails at once if Redis cannot be reached at
 * the start, and waits out any later break.
 */
export async function serveCluster({
  url,
  signal,
  onLog: log = () => {},
  ...given
}: WorkerOptions = {}): Promise<void> {
  const { workers: count, plugins, folder } = parseOptions(settingsSchema, given, 'serveCluster');
  const address = parseAddress(url);
  const installed = versionsOf(studyCatalog(await loadPlugins(plugins, folder)));
  const redis = await connect(address, { signal, lasting: true });
  const listener = redis.duplicate().on('error', () => {});
  const threads = new Threads(count, resolve(folder), plugins);
  const attendant = new Attendant({ redis, threads, cache: new DataCache(redis), log }, installed);
  logOutages(redis, log);

  // One look at a time. A call that comes during one is answered straight after it.
  let isLooking = false;
  let isCalled = false;
  const look = async (): Promise<void> => {
    isCalled = true;
    if (isLooking) return;
    isLooking = true;
    while (isCalled && !signal?.aborted) {
      isCalled = false;
      await attendant.look().catch((error: unknown) => signal?.aborted || log(redisError(address, error).message));
    }
    isLooking = false;
  };

  let timer: NodeJS.Timeout | undefined;
  const open = async (): Promise<void> => {
    await listener.subscribe(workers.keyOf(attendant.id));
    await attendant.look();
    if (signal?.aborted) return;
    listener.on('message', look);
    timer = setInterval(look, LOOK_MS);
    log(`Serving Redis at ${address.shown} on ${count} ${count === 1 ? 'thread' : 'threads'}.`);
  };
  try {
    await new Promise((stop, fail) => {
      signal?.addEventListener('abort', stop, { once: true });
      open().catch((error: unknown) => fail(redisError(address, error)));
    });
  } finally {
    clearInterval(timer);
    listener.disconnect();
    await attendant.close();
    redis.disconnect();
    await threads.close();
  }
}
