/** Rows that descend together. They do so without branching on the data, so their reads overlap. */
const LANES: i32 = 8;

/** The node after `node` for the row whose first value is at `row`. A leaf leads to itself. */
function next(node: i32, row: i32, columnOffsets: i32, lefts: i32, thresholds: i32): i32 {
  const value = load<f64>(row + load<i32>(columnOffsets + 4 * node));
  return load<i32>(lefts + 4 * node) + i32(value > load<f64>(thresholds + 8 * node));
}

/**
 * Adds one tree's leaf values to the sums of `count` rows. Features and sums are columns, `stride` bytes apart, padded
 * to a multiple of eight rows. Shifted right by `shift`, a node's test is the number of its column; `tests` is
 * overwritten. `leaves` is room for eight integers.
 */
export function addLeafValues(
  sums: i32,
  columns: i32,
  stride: i32,
  count: i32,
  tests: i32,
  lefts: i32,
  thresholds: i32,
  values: i32,
  outputs: i32,
  nodes: i32,
  shift: i32,
  leaves: i32,
): void {
  for (let at = tests; at < tests + 4 * nodes; at += 16) {
    v128.store(at, i32x4.mul(i32x4.shr_u(v128.load(at), shift), i32x4.splat(stride)));
  }
  for (let offset = 0; offset < 8 * count; offset += 8 * LANES) {
    const row = columns + offset;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    let g = 0;
    let h = 0;
    // Children come after their parent, so the total stops rising only when every row rests on a leaf.
    for (let before = -1, total = 0; total > before; total = a + b + c + d + e + f + g + h) {
      before = total;
      a = next(a, row, tests, lefts, thresholds);
      b = next(b, row + 8, tests, lefts, thresholds);
      c = next(c, row + 16, tests, lefts, thresholds);
      d = next(d, row + 24, tests, lefts, thresholds);
      e = next(e, row + 32, tests, lefts, thresholds);
      f = next(f, row + 40, tests, lefts, thresholds);
      g = next(g, row + 48, tests, lefts, thresholds);
      h = next(h, row + 56, tests, lefts, thresholds);
    }
    v128.store(leaves, i32x4(a, b, c, d));
    v128.store(leaves, i32x4(e, f, g, h), 16);
    for (let lane = 0; lane < LANES; lane++) {
      const value = values + 8 * outputs * load<i32>(leaves + 4 * lane);
      for (let output = 0; output < outputs; output++) {
        const sum = sums + output * stride + offset + 8 * lane;
        store<f64>(sum, load<f64>(sum) + load<f64>(value + 8 * output));
      }
    }
  }
}
