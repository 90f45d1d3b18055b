import { larger, largestOfFour, smaller, smallestOfFour } from '../extremes.js';

const BLOCK_BITS = 5;
const BLOCK = 1 << BLOCK_BITS;
/** Bars that are summarised at a time: few enough to be still in the processor's cache when bets search them. */
const STRETCH = BLOCK * BLOCK;
const ROUNDING = 16 * Number.EPSILON;

interface Extremes {
  high: Float64Array;
  low: Float64Array;
}

/**
 * Bounds the prices of some whole blocks, widened to cover the rounding of `larger` and `smaller`. True if the bounds
 * prove every price positive and finite.
 */
function summarise({ high, low }: Extremes, bounds: Extremes, from: number, to: number): boolean {
  let sound = true;
  for (let block = from; block < to; block++) {
    const first = block << BLOCK_BITS;
    let highest = high[first];
    let lowest = low[first];
    for (let i = first; i < first + BLOCK; i += 4) {
      highest = larger(highest, largestOfFour(high, i));
      lowest = smaller(lowest, smallestOfFour(low, i));
    }
    bounds.high[block] = highest + highest * ROUNDING;
    bounds.low[block] = lowest - highest * ROUNDING;
    sound &&= lowest > highest * ROUNDING && highest < Infinity;
  }
  return sound;
}

/**
 * Finds where positive prices first leave a band, in logarithmic time, by skipping blocks (and blocks of blocks) that
 * stay inside it. Only a bar's own high and low decide a touch. Prices are read only as far as a search needs, and
 * `check` is given each range of them that may hold one that is not positive and finite.
 */
export class PricePath {
  private readonly levels: Extremes[];
  private covered = 0;

  constructor(
    high: Float64Array,
    low: Float64Array,
    private readonly check?: (from: number, to: number) => void,
  ) {
    this.levels = [{ high, low }];
    // A last, partial block is left to the level below, and a block with no bounds yet is never skipped.
    for (let blocks = high.length >> BLOCK_BITS; blocks > 0; blocks >>= BLOCK_BITS)
      this.levels.push({ high: new Float64Array(blocks).fill(NaN), low: new Float64Array(blocks) });
  }

  /** Reads the prices before `to`, which is at most their number. */
  cover(to: number): void {
    const { levels } = this;
    while (this.covered < to) {
      const from = this.covered;
      const end = Math.min(from + STRETCH, levels[0].high.length);
      let sound = end - from === STRETCH;
      for (let depth = 1; depth < levels.length; depth++) {
        const bits = depth * BLOCK_BITS;
        if (!summarise(levels[depth - 1], levels[depth], from >> bits, end >> bits)) sound = false;
      }
      if (!sound) this.check?.(from, end);
      this.covered = end;
    }
  }

  /** The first position in [from, to) whose high reaches `upper` or whose low reaches `lower`, or else `to`. */
  firstTouch(from: number, to: number, lower: number, upper: number): number {
    if (to > this.covered) this.cover(to);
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
