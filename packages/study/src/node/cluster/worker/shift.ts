import { setMaxListeners } from 'node:events';
import { isAfmlError, messageOf } from '@afml/core';
import { type Job, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { briefly } from '../wire/connection.js';
import { prefixOf, QUEUE, sendReply, type TaskMessage } from '../wire/messages.js';
import { getParcel, parcelOf, putParcel } from '../wire/parcels.js';
import type { DataCache } from './data-cache.js';
import type { Threads } from './threads.js';

// A killed worker's tasks go back to the queue when their locks lapse. One that kills four workers is given up.
const LOCKS = { lockDuration: 6000, lockRenewTime: 1500, stalledInterval: 1000, maxStalledCount: 3 };

export interface Equipment {
  redis: Redis;
  threads: Threads;
  cache: DataCache;
  log(line: string): void;
}

/** A worker's part in one run. */
export class Shift {
  /** The hash of the run's data, once a task has named it. */
  hash?: string;
  done = 0;
  private readonly consumer: Worker<TaskMessage>;
  private readonly ending = new AbortController();
  private readonly active = new Set<Promise<void>>();

  constructor(
    private readonly run: string,
    private readonly equipment: Equipment,
  ) {
    const { redis, threads } = equipment;
    setMaxListeners(threads.count + 1, this.ending.signal);
    const options = { ...LOCKS, connection: redis, prefix: prefixOf(run), concurrency: threads.count };
    this.consumer = new Worker<TaskMessage>(QUEUE, (job) => this.track(this.take(job)), {
      ...options,
      runRetryDelay: 500,
    });
    // These are lapsed locks and tasks of a run that has ended. The run notices any that matter.
    this.consumer.on('error', () => {});
  }

  /** Stops the tasks under way, and hands them back for another worker. */
  async end(): Promise<void> {
    await this.consumer.pause(true);
    this.ending.abort();
    await briefly(Promise.allSettled(this.active));
    await briefly(this.consumer.close(true));
  }

  private track(task: Promise<void>): Promise<void> {
    this.active.add(task);
    return task.finally(() => this.active.delete(task));
  }

  private async take(job: Job<TaskMessage>): Promise<void> {
    try {
      await this.perform(job.data);
    } catch (error) {
      if (!this.ending.signal.aborted) {
        // Missing data is no news here: a task's input goes as soon as another worker has answered it.
        if (!isAfmlError(error)) this.equipment.log(`A task of ${job.name} was cut short: ${messageOf(error)}`);
        throw error;
      }
      await job.moveToWait(job.token);
      throw new WaitingError();
    }
  }

  private async perform({ index, task, shared: data, input: parcel }: TaskMessage): Promise<void> {
    const { redis, threads, cache } = this.equipment;
    this.hash = data.hash;
    const [shared, input] = await Promise.all([cache.get(data), getParcel(redis, parcel)]);
    const reply = await threads.run({ task, hash: data.hash, shared, input }, this.ending.signal);
    // A task's own error would only recur, so it is a reply and not a reason to retry.
    if ('error' in reply) return sendReply(redis, this.run, reply);
    const output = parcelOf(`${prefixOf(this.run)}:output:${index}`, reply.output);
    await putParcel(redis, output, reply.output);
    await sendReply(redis, this.run, { index, output });
    this.done++;
  }
}
