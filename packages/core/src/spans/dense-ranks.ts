import { distinctSorted, lowerBound } from '../columns/arrays.js';

/** Beyond this many words of bitmap per value, sorting is quicker. */
const WORDS_PER_VALUE = 8;

export interface DenseRanks {
  /** The distinct values, ascending. */
  readonly distinct: Uint32Array;
  /** Each value's place among them. */
  readonly ranks: Int32Array;
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** With a bit set for each value, a value's rank is the number of bits below its own. */
function rankByBitmap(values: Uint32Array, firstWord: number, words: number): DenseRanks {
  const bitmap = new Int32Array(words);
  for (let i = 0; i < values.length; i++) bitmap[(values[i] >>> 5) - firstWord] |= 1 << values[i];
  const below = new Int32Array(words + 1);
  for (let word = 0; word < words; word++) below[word + 1] = below[word] + bitCount(bitmap[word]);

  const distinct = new Uint32Array(below[words]);
  const ranks = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const word = (values[i] >>> 5) - firstWord;
    const rank = below[word] + bitCount(bitmap[word] & ~(-1 << values[i]));
    ranks[i] = rank;
    distinct[rank] = values[i];
  }
  return { distinct, ranks };
}

/** Ranks at least one value, in a time that does not grow with how far apart the values lie. */
export function denseRanks(values: Uint32Array): DenseRanks {
  let firstWord = values[0] >>> 5;
  let lastWord = firstWord;
  for (let i = 1; i < values.length; i++) {
    firstWord = Math.min(firstWord, values[i] >>> 5);
    lastWord = Math.max(lastWord, values[i] >>> 5);
  }
  const words = lastWord - firstWord + 1;
  if (words <= WORDS_PER_VALUE * values.length) return rankByBitmap(values, firstWord, words);

  const distinct = new Uint32Array(distinctSorted(values));
  const ranks = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) ranks[i] = lowerBound(distinct, values[i]);
  return { distinct, ranks };
}
