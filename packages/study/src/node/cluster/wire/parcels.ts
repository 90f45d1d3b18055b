import { AfmlError, containerId } from '@afml/core';
import type { Redis } from 'ioredis';
import { EXPIRY_MS } from './messages.js';

/** No value in Redis is longer, so that one client's data never holds up the others' locks. */
const CHUNK_BYTES = 2 ** 20;

/** Where a container lies in Redis. */
export interface Parcel {
  name: string;
  hash: string;
  length: number;
}

export const parcelOf = (name: string, container: Uint8Array): Parcel => ({
  name,
  hash: containerId(container),
  length: container.length,
});

export const keysOf = ({ name, hash, length }: Parcel): string[] =>
  Array.from({ length: Math.ceil(length / CHUNK_BYTES) }, (_, chunk) => `${name}:${hash}:${chunk}`);

export async function putParcel(
  redis: Redis,
  parcel: Parcel,
  container: Uint8Array,
  afterChunk?: () => Promise<void>,
): Promise<void> {
  const bytes = Buffer.from(container.buffer, container.byteOffset, container.length);
  for (const [chunk, key] of keysOf(parcel).entries()) {
    await redis.set(key, bytes.subarray(chunk * CHUNK_BYTES, (chunk + 1) * CHUNK_BYTES), 'PX', EXPIRY_MS);
    await afterChunk?.();
  }
}

/** The container's bytes. Decoding them checks its checksum. */
export async function getParcel(
  redis: Redis,
  parcel: Parcel,
  into: Uint8Array = new Uint8Array(parcel.length),
): Promise<Uint8Array> {
  for (const [chunk, key] of keysOf(parcel).entries()) {
    const bytes = await redis.getBuffer(key);
    if (!bytes) {
      throw new AfmlError('unavailable', 'Redis has dropped some of the run’s data', {
        remedy: 'Set its maxmemory-policy to noeviction',
      });
    }
    into.set(bytes, chunk * CHUNK_BYTES);
  }
  return into;
}
