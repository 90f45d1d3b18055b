import { AfmlError, cancelledError, messageOf, throwIfCancelled } from '@afml/core';
import { Redis } from 'ioredis';
import type { Address } from './address.js';

const CONNECT_MS = 5000;
const COMMAND_MS = 20_000;
const RECONNECT_MS = 250;

/** True if Redis answered with an error, as opposed to not answering. */
export const isRefusal = (error: unknown): boolean => (error as Error).name === 'ReplyError';

/** True if a command failed because the connection dropped or fell silent. */
export const isBreak = (redis: Redis, error: unknown): boolean =>
  redis.status !== 'ready' || messageOf(error) === 'Command timed out';

/**
 * A failure as a bare code, such as ECONNREFUSED or WRONGPASS. The error itself is never passed on: ioredis attaches
 * the failed command to it, and a server may quote that command, password included.
 */
function reasonOf(error: unknown): string {
  if (isRefusal(error)) return /^[A-Z]+/.exec(messageOf(error))?.[0] ?? 'refused';
  return (error as NodeJS.ErrnoException).code ?? 'no answer';
}

function remedyFor(reason: string): string {
  if (/^(WRONGPASS|NOAUTH|NOPERM)$/.test(reason))
    return 'Check the user and password, in the URL or AFML_REDIS_PASSWORD';
  if (/CERT|SIGNATURE/.test(reason)) return 'Check the host name, and name a private authority in NODE_EXTRA_CA_CERTS';
  if (reason === 'OOM') return 'Raise its maxmemory';
  return 'Check that redis-server is running there, and the URL’s port, database and scheme (rediss:// for TLS)';
}

export function redisError({ shown }: Address, error: unknown): AfmlError {
  const reason = reasonOf(error);
  const problem = isRefusal(error) ? 'refused a command' : 'cannot be reached';
  return new AfmlError('unavailable', `Redis at ${shown} ${problem} (${reason})`, { remedy: remedyFor(reason) });
}

export interface ConnectOptions {
  signal?: AbortSignal;
  /** Once made, the connection mends itself and commands wait for it. Otherwise they fail when it drops. */
  lasting?: boolean;
}

/** Makes one attempt to connect, and fails within a few seconds. */
export async function connect(address: Address, { signal, lasting }: ConnectOptions = {}): Promise<Redis> {
  throwIfCancelled(signal);
  let isMade = false;
  const redis = new Redis({
    ...address.options,
    protocol: 2,
    keepAlive: 5000,
    disconnectTimeout: 100,
    maxRetriesPerRequest: null,
    commandTimeout: lasting ? undefined : COMMAND_MS,
    retryStrategy: () => (lasting && isMade ? RECONNECT_MS : null),
  });
  const done = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      const fail = (error: unknown = {}): void => reject(redisError(address, error));
      // The listener stays for good: without one, ioredis prints errors itself.
      redis.on('error', fail).once('end', fail).once('ready', resolve);
      const timer = setTimeout(fail, CONNECT_MS);
      done.signal.addEventListener('abort', () => clearTimeout(timer));
      signal?.addEventListener('abort', () => reject(cancelledError()), { signal: done.signal });
    });
  } catch (error) {
    redis.disconnect();
    throw error;
  } finally {
    done.abort();
  }
  isMade = true;
  return redis;
}

/** Waits for some tidying up, but not for a Redis that has gone away. What is left undone expires. */
export async function briefly(work: Promise<unknown>, limitMs = 1000): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work.catch(() => {}), new Promise((resolve) => (timer = setTimeout(resolve, limitMs)))]);
  clearTimeout(timer);
}
