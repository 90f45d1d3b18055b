import { randomUUID } from 'node:crypto';
import { AfmlError, decodeContainer, encodeContainer, errorFromRecord, throwIfCancelled } from '@afml/core';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { briefly } from '../wire/connection.js';
import { EXPIRY_MS, KIND, prefixOf, QUEUE, repliesOf, type Reply, sweep, type TaskMessage } from '../wire/messages.js';
import { getParcel, keysOf, type Parcel, parcelOf, putParcel } from '../wire/parcels.js';
import { callWorkers, runs } from '../wire/roster.js';
import type { Versions } from '../wire/versions.js';

const POLL_SECONDS = 0.2;
const TEND_MS = 1000;
// Redis holds only enough tasks to keep the workers fed, however many a job has.
const TASKS_PER_THREAD = 4;
const LEAST_QUEUED = 64;
const QUEUE_KEYS = ['meta', 'id', 'events', 'wait', 'active', 'marker', 'stalled', 'failed'];

/** A job as it goes over the wire. It outlives any one run. */
export interface Shipment {
  task: string;
  needs: Versions;
  shared: Uint8Array;
  /** The packed inputs that have no result yet, by position. */
  pending: Map<number, unknown>;
  signal: AbortSignal;
  patienceMs: number;
  deliver(output: unknown, index: number): void;
}

/** Ends a run: the workers let go of it, and its queued tasks and data are deleted. */
export async function withdraw(redis: Redis, run: string): Promise<void> {
  await runs.leave(redis, run);
  await Promise.all([callWorkers(redis), sweep(redis, run)]);
}

/**
 * One attempt at a job's pending tasks, on one connection, with a queue and keys of its own. Nothing that Redis held
 * before a break is relied on after it: the next run starts afresh with whatever is still pending.
 */
export class Run {
  readonly id = randomUUID();
  private readonly prefix = prefixOf(this.id);
  private readonly queue: Queue<TaskMessage>;
  private readonly shared: Parcel;
  private readonly queued = new Map<number, Parcel>();
  private threads = 0;
  private tendedAt = -Infinity;
  private workerSeenAt = performance.now();
  private isLost = false;

  constructor(
    private readonly redis: Redis,
    private readonly shipment: Shipment,
  ) {
    this.shared = parcelOf(`${this.prefix}:data`, shipment.shared);
    // The same failures reject the calls below.
    this.queue = new Queue<TaskMessage>(QUEUE, { connection: redis, prefix: this.prefix }).on('error', () => {});
  }

  /** Returns when no task is pending, or when Redis turns out to have lost the run. */
  async perform(): Promise<void> {
    const { redis, shipment } = this;
    await this.queue.waitUntilReady();
    await runs.enter(redis, this.id, shipment.needs);
    await putParcel(redis, this.shared, shipment.shared, () => this.tend());
    const unsent = [...shipment.pending.keys()];
    while (shipment.pending.size > 0 && !this.isLost) {
      const room = Math.max(LEAST_QUEUED, TASKS_PER_THREAD * this.threads) - this.queued.size;
      await this.enqueue(unsent.splice(0, room));
      const replies = await this.nextReplies();
      if (replies.length === 0) await this.checkQueue();
      await this.collect(replies);
      await this.tend();
    }
  }

  async close(): Promise<void> {
    await briefly(Promise.all([this.queue.close(), withdraw(this.redis, this.id)]), 2000);
  }

  private async enqueue(indices: number[]): Promise<void> {
    if (indices.length === 0) return;
    const { task, pending } = this.shipment;
    const jobs = await Promise.all(
      indices.map(async (index) => {
        const container = encodeContainer(KIND.input, pending.get(index));
        const input = parcelOf(`${this.prefix}:input:${index}`, container);
        await putParcel(this.redis, input, container);
        this.queued.set(index, input);
        const opts = { jobId: jobIdOf(index), attempts: 3, removeOnComplete: true };
        return { name: task, data: { index, task, shared: this.shared, input }, opts };
      }),
    );
    await this.queue.addBulk(jobs);
    await this.extend([...QUEUE_KEYS, ...indices.map(jobIdOf)].map((name) => this.queue.toKey(name)));
  }

  private async nextReplies(): Promise<Reply[]> {
    const key = repliesOf(this.id);
    const [first, rest] = await Promise.all([this.redis.blpop(key, POLL_SECONDS), this.redis.lpop(key, LEAST_QUEUED)]);
    return [...(first ? [first[1]] : []), ...(rest ?? [])].map((text) => JSON.parse(text) as Reply);
  }

  private async collect(replies: Reply[]): Promise<void> {
    // A task whose worker lost its lock runs twice, and only its first result counts.
    const fresh = new Map<number, Parcel>();
    for (const reply of replies) {
      if ('error' in reply) throw errorFromRecord(reply.error);
      if (this.queued.has(reply.index)) fresh.set(reply.index, reply.output);
    }
    if (fresh.size === 0) return;
    const outputs = await Promise.all([...fresh.values()].map((parcel) => getParcel(this.redis, parcel)));
    const spent = [...fresh].flatMap(([index, output], position) => {
      throwIfCancelled(this.shipment.signal);
      const input = this.queued.get(index) as Parcel;
      this.queued.delete(index);
      this.shipment.pending.delete(index);
      this.shipment.deliver(decodeContainer(outputs[position], KIND.output), index);
      return [...keysOf(input), ...keysOf(output)];
    });
    await this.redis.unlink(spent);
  }

  /** When nothing has come back: is there a task that never will? */
  private async checkQueue(): Promise<void> {
    const failed = (await this.queue.getFailed(0, -1)).find(({ data }) => this.queued.has(data.index));
    if (failed) {
      throw new AfmlError('worker', `The workers gave up on a task: ${failed.failedReason}`, {
        remedy: 'See their logs; if memory ran out, start them with fewer --workers',
      });
    }
    // A worker replies before it completes a task, so these must be read in this order.
    const { wait, active, failed: failures } = await this.queue.getJobCounts('wait', 'active', 'failed');
    if (wait + active + failures === 0 && (await this.redis.llen(repliesOf(this.id))) === 0) this.isLost = true;
  }

  /** Keeps the run's card and keys alive, and checks that there are workers. */
  private async tend(): Promise<void> {
    throwIfCancelled(this.shipment.signal);
    const now = performance.now();
    if (now - this.tendedAt < TEND_MS) return;
    this.tendedAt = now;
    const [isListed, workers] = await Promise.all([
      runs.renew(this.redis, this.id),
      callWorkers(this.redis),
      this.extend([...QUEUE_KEYS, ...[...this.queued.keys()].map(jobIdOf)].map((name) => this.queue.toKey(name))),
      this.extend([this.shared, ...this.queued.values()].flatMap(keysOf)),
    ]);
    this.isLost ||= !isListed;
    this.threads = workers.reduce((total, { threads }) => total + threads, 0);
    if (workers.length > 0) this.workerSeenAt = now;
    if (now - this.workerSeenAt > this.shipment.patienceMs) {
      throw new AfmlError('unavailable', 'Every worker has stopped, with tasks still to run', {
        remedy: 'Start "afml worker" again, then run again',
      });
    }
  }

  private async extend(keys: string[]): Promise<void> {
    await this.redis.pipeline(keys.map((key) => ['pexpire', key, EXPIRY_MS])).exec();
  }
}

/** BullMQ keeps whole numbers for its own ids. */
const jobIdOf = (index: number): string => `task-${index}`;
