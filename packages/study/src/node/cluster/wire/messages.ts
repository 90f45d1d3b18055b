import type { ErrorRecord } from '@afml/core';
import type { Redis } from 'ioredis';
import type { Parcel } from './parcels.js';

export const QUEUE = 'tasks';
/** How long a key outlives the last process that knew of it. */
export const EXPIRY_MS = 600_000;

/** The kinds of container that cross the wire. */
export const KIND = { shared: 'job', input: 'task', output: 'task result' };

/** A BullMQ job's data. That is JSON, so it only says where the containers are. */
export interface TaskMessage {
  index: number;
  task: string;
  shared: Parcel;
  input: Parcel;
}

export type Reply = { index: number; output: Parcel } | { error: ErrorRecord };

/** Every key of a run, BullMQ's included, starts with this. */
export const prefixOf = (run: string): string => `afml:run:${run}`;
export const repliesOf = (run: string): string => `${prefixOf(run)}:replies`;

export async function sendReply(redis: Redis, run: string, reply: Reply): Promise<void> {
  await Promise.all([redis.rpush(repliesOf(run), JSON.stringify(reply)), redis.pexpire(repliesOf(run), EXPIRY_MS)]);
}

/** Deletes a run's queue, data and results. */
export async function sweep(redis: Redis, run: string): Promise<void> {
  for await (const keys of redis.scanStream({ match: `${prefixOf(run)}:*`, count: 1000 }) as AsyncIterable<string[]>) {
    if (keys.length > 0) await redis.unlink(keys);
  }
}
