import { avalanche } from '../random/random.js';

const ODD = 0x9e3779b1;
const stir = (lane: number, word: number): number => {
  const sum = Math.imul(lane ^ word, ODD);
  return (sum << 15) | (sum >>> 17);
};

/** The lanes of a checksum over `length` words, which are then added in order, a multiple of four at a time. */
export const startChecksum = (length: number): Int32Array => Int32Array.of(1, 2, 3, length);

export function addToChecksum(lanes: Int32Array, words: Int32Array): void {
  let a = lanes[0];
  let b = lanes[1];
  let c = lanes[2];
  let d = lanes[3];
  for (let i = 0; i < words.length; i += 4) {
    // Each lane feeds the next, so that a change confined to one lane still reaches all 128 bits.
    a = (stir(a, words[i]) + b) | 0;
    b = (stir(b, words[i + 1]) + c) | 0;
    c = (stir(c, words[i + 2]) + d) | 0;
    d = (stir(d, words[i + 3]) + a) | 0;
  }
  lanes[0] = a;
  lanes[1] = b;
  lanes[2] = c;
  lanes[3] = d;
}

export function finishChecksum([a, b, c, d]: Int32Array): Int32Array {
  for (let round = 0; round < 2; round++) {
    a = avalanche((a + d) | 0);
    b = avalanche((b + a) | 0);
    c = avalanche((c + b) | 0);
    d = avalanche((d + c) | 0);
  }
  return Int32Array.of(a, b, c, d);
}

/**
 * 128 bits that identify a run of words, whose count is a multiple of four. It detects damage and tells data sets apart
 * at memory speed, which cached columns need; it is not proof against a forger. Its value is part of the stored format.
 */
export function checksum(words: Int32Array): Int32Array {
  const lanes = startChecksum(words.length);
  addToChecksum(lanes, words);
  return finishChecksum(lanes);
}
