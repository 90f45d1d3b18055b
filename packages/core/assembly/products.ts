// AssemblyScript, compiled by the build. The memory is three fixed blocks: left vectors, right vectors and their products.

/** Most vectors in a block; a multiple of 4, as the kernel takes them four by two. */
export const TILE: i32 = 480;
/** Most elements of each vector held at once. */
export const DEPTH: i32 = 512;
/** Elements between vectors. The padding keeps neighbours out of each other's cache sets. */
export const STRIDE: i32 = DEPTH + 8;

const ROW: i32 = STRIDE * 8;
const OUTPUT_ROW: i32 = TILE * 8;
/** Right vectors swept together, sized for the second-level cache. */
const SWEEP: i32 = 48;

/** Byte offsets of the blocks. */
export const LEFT: i32 = 0;
export const RIGHT: i32 = LEFT + TILE * ROW;
export const OUTPUT: i32 = RIGHT + TILE * ROW;
export const END: i32 = OUTPUT + TILE * OUTPUT_ROW;

function addLanes(address: i32, sum: v128): void {
  store<f64>(address, load<f64>(address) + (f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1)));
}

/** Eight dot products at once. With their operands they fill the vector registers; a ninth spills and halves the speed. */
function fourByTwo(left: i32, right: i32, output: i32, depth: i32): void {
  let s00 = f64x2.splat(0);
  let s01 = s00;
  let s10 = s00;
  let s11 = s00;
  let s20 = s00;
  let s21 = s00;
  let s30 = s00;
  let s31 = s00;
  const end = left + depth * 8;
  do {
    const b0 = v128.load(right);
    const b1 = v128.load(right, ROW);
    const a0 = v128.load(left);
    s00 = f64x2.add(s00, f64x2.mul(a0, b0));
    s01 = f64x2.add(s01, f64x2.mul(a0, b1));
    const a1 = v128.load(left, ROW);
    s10 = f64x2.add(s10, f64x2.mul(a1, b0));
    s11 = f64x2.add(s11, f64x2.mul(a1, b1));
    const a2 = v128.load(left, 2 * ROW);
    s20 = f64x2.add(s20, f64x2.mul(a2, b0));
    s21 = f64x2.add(s21, f64x2.mul(a2, b1));
    const a3 = v128.load(left, 3 * ROW);
    s30 = f64x2.add(s30, f64x2.mul(a3, b0));
    s31 = f64x2.add(s31, f64x2.mul(a3, b1));
    left += 16;
    right += 16;
  } while (left < end);
  addLanes(output, s00);
  addLanes(output + 8, s01);
  addLanes(output + OUTPUT_ROW, s10);
  addLanes(output + OUTPUT_ROW + 8, s11);
  addLanes(output + 2 * OUTPUT_ROW, s20);
  addLanes(output + 2 * OUTPUT_ROW + 8, s21);
  addLanes(output + 3 * OUTPUT_ROW, s30);
  addLanes(output + 3 * OUTPUT_ROW + 8, s31);
}

/**
 * Adds left[i] · right[j] to output[i][j]. An odd depth needs a zero after each vector. When `symmetric`, the left block
 * is both operands and only j ≥ i is sure to be filled. A few rows and columns past the counts receive junk.
 */
export function accumulate(leftCount: i32, rightCount: i32, depth: i32, symmetric: bool): void {
  const right = symmetric ? LEFT : RIGHT;
  for (let from = 0; from < rightCount; from += SWEEP) {
    const to = min(from + SWEEP, rightCount);
    for (let i = 0; i < leftCount; i += 4) {
      for (let j = symmetric ? max(from, i) : from; j < to; j += 2) {
        fourByTwo(LEFT + i * ROW, right + j * ROW, OUTPUT + i * OUTPUT_ROW + j * 8, depth);
      }
    }
  }
}
