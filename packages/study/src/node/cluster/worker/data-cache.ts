import type { Redis } from 'ioredis';
import { getParcel, type Parcel } from '../wire/parcels.js';

const KEPT_MS = 60_000;
const KEPT_UNUSED = 4;

/** Jobs' data by hash, in memory that the threads share. It is kept a little past its run, for a retry or a rerun. */
export class DataCache {
  /** In order of last use. */
  private readonly entries = new Map<string, { bytes: Promise<Uint8Array>; usedAt: number }>();

  constructor(private readonly redis: Redis) {}

  async get(parcel: Parcel): Promise<Uint8Array> {
    const { hash, length } = parcel;
    const bytes =
      this.entries.get(hash)?.bytes ?? getParcel(this.redis, parcel, new Uint8Array(new SharedArrayBuffer(length)));
    this.entries.delete(hash);
    this.entries.set(hash, { bytes, usedAt: performance.now() });
    try {
      return await bytes;
    } catch (error) {
      if (this.entries.get(hash)?.bytes === bytes) this.entries.delete(hash);
      throw error;
    }
  }

  /** True if it dropped anything. */
  prune(inUse: readonly (string | undefined)[]): boolean {
    const unused = [...this.entries].filter(([hash]) => !inUse.includes(hash)).reverse();
    const stale = unused.filter(([, { usedAt }], rank) => rank >= KEPT_UNUSED || performance.now() - usedAt > KEPT_MS);
    for (const [hash] of stale) this.entries.delete(hash);
    return stale.length > 0;
  }
}
