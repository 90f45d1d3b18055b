import { isIP } from 'node:net';
import { AfmlError } from '@afml/core';
import type { RedisOptions } from 'ioredis';

export interface Address {
  /** Host and port: all of the URL that a message may show. */
  shown: string;
  options: Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;
}

// Any part of a malformed URL may be a password, so none of it goes into the error.
const malformed = (problem: string): AfmlError =>
  new AfmlError('bad-option', `The Redis URL ${problem}`, {
    option: 'redis',
    remedy:
      'Write redis://host:6379, or rediss:// for TLS; percent-encode a password, or put it in AFML_REDIS_PASSWORD',
  });

function readUrl(text: string): { url: URL; username: string; password: string } {
  try {
    const url = new URL(text);
    return { url, username: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
  } catch {
    throw malformed('is malformed');
  }
}

/** Reads `redis[s]://[user][:password@]host[:port][/database]`. */
export function parseAddress(text = process.env.AFML_REDIS_URL): Address {
  if (!text) {
    throw new AfmlError('bad-option', 'No Redis URL was given', {
      option: 'redis',
      remedy: 'Pass one, such as redis://host:6379, or set AFML_REDIS_URL',
    });
  }
  const { url, username, password } = readUrl(text);
  if (!/^rediss?:$/.test(url.protocol)) throw malformed('must start with redis:// or rediss://');
  if (!url.hostname) throw malformed('names no host');
  if (!/^(\/\d*)?$/.test(url.pathname) || url.search || url.hash) {
    throw malformed('may have only a database number after the port');
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const port = Number(url.port || 6379);
  return {
    shown: `${url.hostname}:${port}`,
    options: {
      host,
      port,
      db: Number(url.pathname.slice(1)),
      username: username || undefined,
      password: password || process.env.AFML_REDIS_PASSWORD || undefined,
      tls: url.protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    },
  };
}
