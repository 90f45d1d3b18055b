import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { z } from 'zod';

export const DEFAULT_SEED = 0;
export const seedSchema = z.int().default(DEFAULT_SEED).describe('Seed of the random stream');

/** A bijection on 32 bits in which every input bit moves every output bit. */
export function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
  return word ^ (word >>> 16);
}

const GOLDEN = 0x9e3779b9;
const WORD = 2 ** 32;
const absorb = (hash: number, word: number): number => avalanche((hash + GOLDEN) ^ avalanche(word));

function hashKeys(lane: number, keys: readonly (number | string)[]): number {
  let hash = lane;
  for (const key of keys) {
    if (Number.isSafeInteger(key)) {
      hash = absorb(absorb(hash, key as number), Math.floor((key as number) / WORD));
    } else {
      const text = String(key);
      for (let i = 0; i < text.length; i++) hash = absorb(hash, text.charCodeAt(i));
      hash = absorb(hash, ~text.length);
    }
  }
  return hash >>> 0;
}

/** The seed of an independent stream, fixed by a parent seed and a task's identity, never by the order of work. */
export function deriveSeed(seed: number, ...identity: (number | string)[]): number {
  const keys = [seed, ...identity];
  return (hashKeys(1, keys) >>> 11) * WORD + hashKeys(2, keys);
}

/** A seeded stream of random numbers (xoroshiro128+). The seed is hashed, so neighbouring seeds are unrelated. */
export class Random {
  private readonly generator: { next(): number };
  private spareNormal = NaN;

  constructor(seed: number = DEFAULT_SEED) {
    this.generator = xoroshiro128plusFromState([3, 4, 5, 6].map((lane) => hashKeys(lane, [seed]) | 0));
  }

  uint32(): number {
    return this.generator.next() >>> 0;
  }

  /** Uniform on [0, 1), with 53 random bits. */
  float(): number {
    return ((this.generator.next() >>> 5) * 2 ** 26 + (this.generator.next() >>> 6)) * 2 ** -53;
  }

  /** A uniform whole number from 0 to `count` − 1. */
  int(count: number): number {
    return Math.floor(this.float() * count);
  }

  /** Standard normal, by Marsaglia's polar method, which yields two at a time. */
  normal(): number {
    const spare = this.spareNormal;
    if (!Number.isNaN(spare)) {
      this.spareNormal = NaN;
      return spare;
    }
    for (;;) {
      const x = (this.generator.next() + 0.5) * 2 ** -31;
      const y = (this.generator.next() + 0.5) * 2 ** -31;
      const square = x * x + y * y;
      if (square >= 1) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.spareNormal = y * scale;
      return x * scale;
    }
  }

  /** Shuffles in place and returns its argument. */
  shuffle<Values extends { length: number; [index: number]: unknown }>(values: Values): Values {
    for (let last = values.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const kept = values[last];
      values[last] = values[other];
      values[other] = kept;
    }
    return values;
  }
}
