// A design matrix is stored in panels of 16 rows. Within a panel the columns follow each other, so every product
// reads memory in order and a panel stays in cache while each class uses it.

/** The bytes of one column of one panel. */
const PIECE: i32 = 128;

/** One panel's rows times one set of coefficients. */
function combinePanel(output: i32, panel: i32, width: i32, coefficients: i32): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (const end = panel + width * PIECE; panel < end; panel += PIECE, coefficients += 8) {
    const factor = v128.load64_splat(coefficients);
    a = f64x2.add(a, f64x2.mul(factor, v128.load(panel)));
    b = f64x2.add(b, f64x2.mul(factor, v128.load(panel, 16)));
    c = f64x2.add(c, f64x2.mul(factor, v128.load(panel, 32)));
    d = f64x2.add(d, f64x2.mul(factor, v128.load(panel, 48)));
    e = f64x2.add(e, f64x2.mul(factor, v128.load(panel, 64)));
    f = f64x2.add(f, f64x2.mul(factor, v128.load(panel, 80)));
    g = f64x2.add(g, f64x2.mul(factor, v128.load(panel, 96)));
    h = f64x2.add(h, f64x2.mul(factor, v128.load(panel, 112)));
  }
  v128.store(output, a);
  v128.store(output, b, 16);
  v128.store(output, c, 32);
  v128.store(output, d, 48);
  v128.store(output, e, 64);
  v128.store(output, f, 80);
  v128.store(output, g, 96);
  v128.store(output, h, 112);
}

/** Adds to `sums` the dot product of 16 values with each of a panel's first `width` columns. */
function projectPanel(sums: i32, panel: i32, width: i32, values: i32): void {
  const a = v128.load(values);
  const b = v128.load(values, 16);
  const c = v128.load(values, 32);
  const d = v128.load(values, 48);
  const e = v128.load(values, 64);
  const f = v128.load(values, 80);
  const g = v128.load(values, 96);
  const h = v128.load(values, 112);
  for (const end = panel + width * PIECE; panel < end; panel += PIECE, sums += 8) {
    let sum = f64x2.add(f64x2.mul(a, v128.load(panel)), f64x2.mul(b, v128.load(panel, 16)));
    sum = f64x2.add(sum, f64x2.add(f64x2.mul(c, v128.load(panel, 32)), f64x2.mul(d, v128.load(panel, 48))));
    sum = f64x2.add(sum, f64x2.add(f64x2.mul(e, v128.load(panel, 64)), f64x2.mul(f, v128.load(panel, 80))));
    sum = f64x2.add(sum, f64x2.add(f64x2.mul(g, v128.load(panel, 96)), f64x2.mul(h, v128.load(panel, 112))));
    store<f64>(sums, load<f64>(sums) + (f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1)));
  }
}

/** Sets each of `count` series, which are as long as the panels, to the design times its `width` coefficients. */
export function combineColumns(series: i32, design: i32, panels: i32, width: i32, coefficients: i32, count: i32): void {
  for (let panel = 0; panel < panels; panel++, design += width * PIECE) {
    for (let k = 0; k < count; k++) {
      combinePanel(series + (k * panels + panel) * PIECE, design, width, coefficients + 8 * k * width);
    }
  }
}

/** Adds to `sums` the dot product of each of `count` series with each column. */
export function projectOnColumns(sums: i32, design: i32, panels: i32, width: i32, series: i32, count: i32): void {
  for (let panel = 0; panel < panels; panel++, design += width * PIECE) {
    for (let k = 0; k < count; k++) {
      projectPanel(sums + 8 * k * width, design, width, series + (k * panels + panel) * PIECE);
    }
  }
}

/** Adds rows `from` to `to` of the lower triangle of Xᵀ·diag(weights)·X to `band`. `scratch` is room for 16 doubles. */
export function addGramBand(
  band: i32,
  design: i32,
  panels: i32,
  width: i32,
  weights: i32,
  from: i32,
  to: i32,
  scratch: i32,
): void {
  for (let panel = 0; panel < panels; panel++, design += width * PIECE, weights += PIECE) {
    for (let column = from; column < to; column++) {
      for (let at = 0; at < PIECE; at += 16) {
        v128.store(scratch + at, f64x2.mul(v128.load(weights + at), v128.load(design + column * PIECE + at)));
      }
      projectPanel(band + 8 * (column - from) * width, design, column + 1, scratch);
    }
  }
}
