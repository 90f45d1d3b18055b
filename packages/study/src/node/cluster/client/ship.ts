import { setTimeout as sleep } from 'node:timers/promises';
import { AfmlError, isAfmlError, throwIfCancelled } from '@afml/core';
import type { Redis } from 'ioredis';
import type { Address } from '../wire/address.js';
import { connect, isBreak, isRefusal, redisError } from '../wire/connection.js';
import { Run, type Shipment, withdraw } from './run.js';

const RETRY_MS = 200;
const FRUITLESS_RUNS = 5;

async function reconnect(address: Address, { signal, patienceMs }: Shipment): Promise<Redis> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return await connect(address, { signal });
    } catch (error) {
      throwIfCancelled(signal);
      if (performance.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Gets every task of a job done, in as many runs as breaks in the connection make necessary. */
export async function ship(address: Address, shipment: Shipment): Promise<void> {
  const { pending, signal } = shipment;
  let broken: Run | undefined;
  let fruitless = 0;
  while (pending.size > 0) {
    if (fruitless === FRUITLESS_RUNS) {
      throw new AfmlError('unavailable', `Redis at ${address.shown} lost the run ${fruitless} times in a row`, {
        remedy: 'Check its log, its memory and the network',
      });
    }
    const before = pending.size;
    const redis = await reconnect(address, shipment);
    const run = new Run(redis, shipment);
    try {
      if (broken) await withdraw(redis, broken.id);
      await run.perform();
    } catch (error) {
      throwIfCancelled(signal);
      if (isRefusal(error)) throw redisError(address, error);
      if (isAfmlError(error) || !isBreak(redis, error)) throw error;
    } finally {
      await run.close();
      redis.disconnect();
    }
    broken = run;
    fruitless = pending.size < before ? 0 : fruitless + 1;
  }
}
