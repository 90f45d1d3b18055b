import { avalanche } from '../random/random.js';

const ODD = 0x9e3779b1;
const stir = (lane: number, word: number): number => {
  const sum = Math.imul(lane ^ word, ODD);
  return (sum << 15) | (sum >>> 17);
};

/**
 * 128 bits that identify a run of words, whose count is a multiple of four. It detects damage and tells data sets apart
 * at memory speed, which cached columns need; it is not proof against a forger. Its value is part of the stored format.
 */
export function checksum(words: Int32Array): Int32Array {
  let a = 1;
  let b = 2;
  let c = 3;
  let d = words.length | 0;
  for (let i = 0; i < words.length; i += 4) {
    // Each lane feeds the next, so that a change confined to one lane still reaches all 128 bits.
    a = (stir(a, words[i]) + b) | 0;
    b = (stir(b, words[i + 1]) + c) | 0;
    c = (stir(c, words[i + 2]) + d) | 0;
    d = (stir(d, words[i + 3]) + a) | 0;
  }
  for (let round = 0; round < 2; round++) {
    a = avalanche((a + d) | 0);
    b = avalanche((b + a) | 0);
    c = avalanche((c + b) | 0);
    d = avalanche((d + c) | 0);
  }
  return Int32Array.of(a, b, c, d);
}
