import type { Tree } from './tree.js';

/** Rows are copied a block at a time into row-major order, small enough to stay in cache while every tree reads it. */
const BLOCK_ROWS = 512;
const LANES = 4;

/** Adds up the trees' leaf values for each row: one array per output. */
export function sumTrees(trees: readonly Tree[], columns: readonly Float64Array[], rows: number): Float64Array[] {
  const outputs = trees[0].value.length / trees[0].left.length;
  const sums = Array.from({ length: outputs }, () => new Float64Array(rows));
  const blockRows = Math.min(BLOCK_ROWS, rows) + LANES;
  const block = new Float64Array(blockRows * 2 * columns.length);
  const leaves = new Int32Array(blockRows);
  for (let from = 0; from < rows; from += BLOCK_ROWS) {
    const size = Math.min(BLOCK_ROWS, rows - from);
    const complete = copyBlock(columns, from, size, block);
    if (!complete) copyBlockWithMissing(columns, from, size, block);
    for (const tree of trees) {
      findLeaves(tree, block, complete ? columns.length : 2 * columns.length, complete ? 1 : 0, size, leaves);
      for (let output = 0; output < outputs; output++) {
        const sum = sums[output];
        const value = tree.value;
        for (let i = 0; i < size; i++) sum[from + i] += value[leaves[i] * outputs + output];
      }
    }
  }
  return sums;
}

/** Returns false, and stops, at a missing value. */
function copyBlock(columns: readonly Float64Array[], from: number, size: number, block: Float64Array): boolean {
  const width = columns.length;
  for (let feature = 0; feature < width; feature++) {
    const column = columns[feature];
    for (let i = 0; i < size; i++) {
      const value = column[from + i];
      if (Number.isNaN(value)) return false;
      block[i * width + feature] = value;
    }
  }
  return true;
}

/** Writes each value twice: a missing one first as lower, then as higher, than any threshold. */
function copyBlockWithMissing(columns: readonly Float64Array[], from: number, size: number, block: Float64Array): void {
  const width = 2 * columns.length;
  columns.forEach((column, feature) => {
    for (let i = 0; i < size; i++) {
      const value = column[from + i];
      block[i * width + 2 * feature] = Number.isNaN(value) ? -Infinity : value;
      block[i * width + 2 * feature + 1] = Number.isNaN(value) ? Infinity : value;
    }
  });
}

/** Walks four rows at once, without branching on the data, so the processor overlaps their memory reads. */
function findLeaves(
  tree: Tree,
  block: Float64Array,
  width: number,
  shift: number,
  size: number,
  leaves: Int32Array,
): void {
  const { test, threshold, left } = tree;
  for (let i = 0; i < size; i += LANES) {
    const rowA = i * width;
    const rowB = rowA + width;
    const rowC = rowB + width;
    const rowD = rowC + width;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    // Children come after their parent, so the total stops rising only when all four rest on leaves.
    for (let before = -1; ((a + b + c + d) | 0) !== before;) {
      before = (a + b + c + d) | 0;
      a = (left[a] + +(block[(rowA + (test[a] >> shift)) | 0] > threshold[a])) | 0;
      b = (left[b] + +(block[(rowB + (test[b] >> shift)) | 0] > threshold[b])) | 0;
      c = (left[c] + +(block[(rowC + (test[c] >> shift)) | 0] > threshold[c])) | 0;
      d = (left[d] + +(block[(rowD + (test[d] >> shift)) | 0] > threshold[d])) | 0;
    }
    leaves[i] = a;
    leaves[i + 1] = b;
    leaves[i + 2] = c;
    leaves[i + 3] = d;
  }
}
