import { sumState, windowSum } from '../window/blocks.js';

/*
 * Walking backwards, the match between position p and p − shift is one longer than at p + 1, or it is empty. So one pass
 * over the shifts at each position finds every match length, and serves all the windows that hold that position.
 */

// Masks rather than branches, here and below: whether two symbols agree is not predictable.
const smaller = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

/** Updates `runs` for position p, and leaves in `longest[shift]` the longest match from at most `shift` back. */
function extendMatches(
  codes: Int32Array,
  p: number,
  shifts: number,
  runs: Int32Array,
  longest: Int32Array,
  overlap: boolean,
): void {
  const code = codes[p];
  let best = 0;
  for (let shift = 1; shift <= shifts; shift++) {
    const run = (runs[shift] + 1) & (((code ^ codes[p - shift]) - 1) >> 31);
    runs[shift] = run;
    const length = overlap ? run : smaller(run, shift);
    best += length - smaller(best, length);
    longest[shift] = best;
  }
}

/** The estimate of each full window, in which a match may start anywhere earlier. `codes` are not negative. */
export function expandingMatchWindows(codes: Int32Array, window: number): Float64Array {
  const half = window >> 1;
  const runs = new Int32Array(half + 1);
  const longest = new Int32Array(half + 1);
  const bits = new Float64Array(half + 1).map((_, i) => Math.log2(i + 1) / half);
  const result = new Float64Array(codes.length - window + 1);
  for (let p = codes.length - 1; p > 0; p--) {
    const shifts = Math.min(half, p);
    extendMatches(codes, p, shifts, runs, longest, true);
    for (let i = Math.max(1, p - result.length + 1); i <= shifts; i++)
      result[p - i] += bits[i] / (1 + smaller(longest[i], i));
  }
  return result;
}

/**
 * log₂(n) over the mean match length, taken at every position of each full window of n symbols. A match starts at most
 * n/2 back, ends before the position, and stops at the window's end.
 */
export function pooledMatchWindows(codes: Int32Array, window: number): Float64Array {
  const half = window >> 1;
  const runs = new Int32Array(half + 1);
  const longest = new Int32Array(half + 1);
  const totals = new Float64Array(codes.length - window + 1).fill(window - 1);
  for (let p = codes.length - 1; p > 0; p--) {
    extendMatches(codes, p, Math.min(half, p), runs, longest, false);
    for (let i = Math.max(1, p - totals.length + 1), last = Math.min(window - 1, p); i <= last; i++) {
      totals[p - i] += smaller(longest[smaller(i, half)], window - i);
    }
  }
  const bits = (window - 1) * Math.log2(window);
  return totals.map((total) => bits / total);
}

/** The estimate of each full window, in which a match starts within the last `lookback` symbols. */
export function slidingMatchWindows(codes: Int32Array, window: number, lookback: number): Float64Array {
  const runs = new Int32Array(lookback + 1);
  const longest = new Int32Array(lookback + 1);
  const terms = new Float64Array(codes.length - 2 * lookback + 1);
  for (let p = codes.length - 1; p >= lookback; p--) {
    extendMatches(codes, p, lookback, runs, longest, true);
    if (p - lookback < terms.length) terms[p - lookback] = 1 / (1 + Math.min(longest[lookback], lookback));
  }
  const points = window - 2 * lookback + 1;
  const scale = Math.log2(lookback + 1) / points;
  return windowSum(sumState(points), terms)
    .subarray(points - 1)
    .map((total) => scale * total);
}
