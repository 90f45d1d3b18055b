// For each feature: 256 aligned pairs of doubles, curvature and residual, and then 256 integer row counts.

export const COUNTS: i32 = 256 * 16;
const FEATURE: i32 = COUNTS + 256 * 4;

function addToBin(feature: i32, bin: i32, pair: v128): void {
  const slot = feature + (bin << 4);
  const count = feature + (bin << 2);
  v128.store(slot, f64x2.add(v128.load(slot), pair));
  store<i32>(count, load<i32>(count, COUNTS) + 1, COUNTS);
}

function addToFour(first: i32, bins: i32, pair: v128): void {
  inline.always(addToBin(first, bins & 255, pair));
  inline.always(addToBin(first + FEATURE, (bins >>> 8) & 255, pair));
  inline.always(addToBin(first + 2 * FEATURE, (bins >>> 16) & 255, pair));
  inline.always(addToBin(first + 3 * FEATURE, bins >>> 24, pair));
}

/**
 * Builds the histograms of all features. They go four at a time, which fits the first-level cache: `words` holds
 * `groups` columns of `height` words, with a byte for each of four features.
 */
export function fillAll(histogram: i32, words: i32, groups: i32, height: i32, pairs: i32, rows: i32, count: i32): void {
  const end = rows + 4 * count;
  for (let group = 0; group < groups; group++) {
    const first = histogram + 4 * group * FEATURE;
    const column = words + 4 * group * height;
    memory.fill(first, 0, 4 * FEATURE);
    let at = rows;
    let pair = pairs;
    for (; at + 16 <= end; at += 16, pair += 64) {
      const a = load<i32>(column + 4 * load<i32>(at));
      const b = load<i32>(column + 4 * load<i32>(at, 4));
      const c = load<i32>(column + 4 * load<i32>(at, 8));
      const d = load<i32>(column + 4 * load<i32>(at, 12));
      inline.always(addToFour(first, a, v128.load(pair)));
      inline.always(addToFour(first, b, v128.load(pair, 16)));
      inline.always(addToFour(first, c, v128.load(pair, 32)));
      inline.always(addToFour(first, d, v128.load(pair, 48)));
    }
    for (; at < end; at += 4, pair += 16)
      inline.always(addToFour(first, load<i32>(column + 4 * load<i32>(at)), v128.load(pair)));
  }
}

export function subtract(histogram: i32, part: i32, features: i32): void {
  for (let first = 0; first < features * FEATURE; first += FEATURE) {
    for (let at = first; at < first + COUNTS; at += 16) {
      v128.store(histogram + at, f64x2.sub(v128.load(histogram + at), v128.load(part + at)));
    }
    for (let at = first + COUNTS; at < first + FEATURE; at += 16) {
      v128.store(histogram + at, i32x4.sub(v128.load(histogram + at), v128.load(part + at)));
    }
  }
}
