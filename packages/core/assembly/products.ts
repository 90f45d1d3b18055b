// AssemblyScript, compiled by build.js. The memory is three fixed blocks: left vectors, right vectors and their products.

/** Most vectors in a block; a multiple of 3, as the kernel takes them three by three. */
export const TILE: i32 = 480;
/** Most elements of each vector held at once. */
export const DEPTH: i32 = 512;
/** Elements between vectors. The padding keeps neighbours out of each other's cache sets. */
export const STRIDE: i32 = DEPTH + 8;

const ROW: i32 = STRIDE * 8;
const OUTPUT_ROW: i32 = TILE * 8;
/** Right vectors swept together, sized for the second-level cache. */
const SWEEP: i32 = 96;

/** Byte offsets of the blocks. */
export const LEFT: i32 = 0;
export const RIGHT: i32 = LEFT + TILE * ROW;
export const OUTPUT: i32 = RIGHT + TILE * ROW;
export const END: i32 = OUTPUT + TILE * OUTPUT_ROW;

function addLanes(address: i32, sum: v128): void {
  store<f64>(address, load<f64>(address) + (f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1)));
}

/** Nine dot products at once: with their operands, as many sums as sixteen vector registers hold. */
function threeByThree(left: i32, right: i32, output: i32, depth: i32): void {
  let s00 = f64x2.splat(0);
  let s01 = s00;
  let s02 = s00;
  let s10 = s00;
  let s11 = s00;
  let s12 = s00;
  let s20 = s00;
  let s21 = s00;
  let s22 = s00;
  const end = left + depth * 8;
  do {
    const b0 = v128.load(right);
    const b1 = v128.load(right, ROW);
    const b2 = v128.load(right, 2 * ROW);
    let a = v128.load(left);
    s00 = f64x2.add(s00, f64x2.mul(a, b0));
    s01 = f64x2.add(s01, f64x2.mul(a, b1));
    s02 = f64x2.add(s02, f64x2.mul(a, b2));
    a = v128.load(left, ROW);
    s10 = f64x2.add(s10, f64x2.mul(a, b0));
    s11 = f64x2.add(s11, f64x2.mul(a, b1));
    s12 = f64x2.add(s12, f64x2.mul(a, b2));
    a = v128.load(left, 2 * ROW);
    s20 = f64x2.add(s20, f64x2.mul(a, b0));
    s21 = f64x2.add(s21, f64x2.mul(a, b1));
    s22 = f64x2.add(s22, f64x2.mul(a, b2));
    left += 16;
    right += 16;
  } while (left < end);
  addLanes(output, s00);
  addLanes(output + 8, s01);
  addLanes(output + 16, s02);
  addLanes(output + OUTPUT_ROW, s10);
  addLanes(output + OUTPUT_ROW + 8, s11);
  addLanes(output + OUTPUT_ROW + 16, s12);
  addLanes(output + 2 * OUTPUT_ROW, s20);
  addLanes(output + 2 * OUTPUT_ROW + 8, s21);
  addLanes(output + 2 * OUTPUT_ROW + 16, s22);
}

/**
 * Adds left[i] · right[j] to output[i][j]. An odd depth needs a zero after each vector. When `symmetric`, the left block
 * is both operands and only j ≥ i is sure to be filled. Up to two rows and columns past the counts receive junk.
 */
export function accumulate(leftCount: i32, rightCount: i32, depth: i32, symmetric: bool): void {
  const right = symmetric ? LEFT : RIGHT;
  for (let from = 0; from < rightCount; from += SWEEP) {
    const to = min(from + SWEEP, rightCount);
    for (let i = 0; i < leftCount; i += 3) {
      for (let j = symmetric ? max(from, i) : from; j < to; j += 3) {
        threeByThree(LEFT + i * ROW, right + j * ROW, OUTPUT + i * OUTPUT_ROW + j * 8, depth);
      }
    }
  }
}
