import { larger, largestOfFour, smaller, smallestOfFour } from '../extremes.js';

const BLOCK_BITS = 5;
const BLOCK = 1 << BLOCK_BITS;
const ROUNDING = 16 * Number.EPSILON;

interface Extremes {
  high: Float64Array;
  low: Float64Array;
}

/**
 * Bounds on the prices of each whole block, widened to cover the rounding of `larger` and `smaller`. A last, partial
 * block is left to the level below.
 */
function summarise({ high, low }: Extremes): Extremes {
  const blocks = high.length >> BLOCK_BITS;
  const blockHigh = new Float64Array(blocks);
  const blockLow = new Float64Array(blocks);
  for (let block = 0; block < blocks; block++) {
    const first = block << BLOCK_BITS;
    let highest = high[first];
    let lowest = low[first];
    for (let i = first; i < first + BLOCK; i += 4) {
      highest = larger(highest, largestOfFour(high, i));
      lowest = smaller(lowest, smallestOfFour(low, i));
    }
    blockHigh[block] = highest + highest * ROUNDING;
    blockLow[block] = lowest - highest * ROUNDING;
  }
  return { high: blockHigh, low: blockLow };
}

/**
 * Finds where positive prices first leave a band, in logarithmic time, by skipping blocks (and blocks of blocks) that
 * stay inside it. Only a bar's own high and low decide a touch.
 */
export class PricePath {
  private readonly levels: Extremes[];

  constructor(high: Float64Array, low: Float64Array) {
    let level = { high, low };
    this.levels = [level];
    while (level.high.length >= BLOCK) {
      level = summarise(level);
      this.levels.push(level);
    }
  }

  /** The first position in [from, to) whose high reaches `upper` or whose low reaches `lower`, or else `to`. */
  firstTouch(from: number, to: number, lower: number, upper: number): number {
    let depth = Math.min(1, this.levels.length - 1);
    let at = from >> (depth * BLOCK_BITS);
    for (;;) {
      const { high, low } = this.levels[depth];
      const lastOfRange = (to - 1) >> (depth * BLOCK_BITS);
      const lastOfBlock = at | (BLOCK - 1);
      const last = Math.min(lastOfBlock, lastOfRange, high.length - 1);
      while (at <= last && high[at] < upper && low[at] > lower) at++;
      if (at > lastOfRange) return to;
      if (at > lastOfBlock) {
        at >>= BLOCK_BITS;
        depth++;
      } else if (depth === 0) {
        return at;
      } else {
        depth--;
        at = Math.max(at * BLOCK, from >> (depth * BLOCK_BITS));
      }
    }
  }
}
