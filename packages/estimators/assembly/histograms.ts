// AssemblyScript. A histogram has 256 slots a feature; a slot is three doubles: rows, curvature and residual.

const SLOT: i32 = 24;
const FEATURE: i32 = 256 * SLOT;
/** Rows swept together, so that their bins stay in the second-level cache while every group of features reads them. */
const TILE: i32 = 2048;

function addToSlot(slot: i32, pair: v128): void {
  store<f64>(slot, load<f64>(slot) + 1);
  v128.store(slot, f64x2.add(v128.load(slot, 8), pair), 8);
}

/**
 * Builds the histogram of `count` rows from row-major bins and each row's curvature and residual. Features go four at
 * a time, which fits the first-level cache; the histogram needs room up to a multiple of four, and the extra is junk.
 */
export function fill(histogram: i32, bins: i32, features: i32, pairs: i32, rows: i32, count: i32): void {
  memory.fill(histogram, 0, ((features + 3) & ~3) * FEATURE);
  const last = rows + 4 * count;
  for (let from = rows; from < last; from += 4 * TILE) {
    const to = min(from + 4 * TILE, last);
    for (let feature = 0; feature < features; feature += 4) {
      const first = histogram + feature * FEATURE;
      const column = bins + feature;
      for (let at = from; at < to; at += 4) {
        const row = load<i32>(at);
        const pair = v128.load(pairs + (row << 4));
        const four = load<i32>(column + row * features);
        addToSlot(first + (four & 255) * SLOT, pair);
        addToSlot(first + FEATURE + ((four >>> 8) & 255) * SLOT, pair);
        addToSlot(first + 2 * FEATURE + ((four >>> 16) & 255) * SLOT, pair);
        addToSlot(first + 3 * FEATURE + (four >>> 24) * SLOT, pair);
      }
    }
  }
}

export function subtract(histogram: i32, part: i32, features: i32): void {
  for (let at = 0; at < features * FEATURE; at += 16) {
    v128.store(histogram + at, f64x2.sub(v128.load(histogram + at), v128.load(part + at)));
  }
}
