import { borrowKernel, returnKernel } from '../kernel.js';
import type { Tree } from './tree.js';

/** Rows go a block at a time, small enough to stay in cache while every tree reads it. */
const BLOCK_VALUES = 2 ** 15;
/** Each tree is copied in once a block, so large trees get larger blocks, up to this many values. */
const MAX_BLOCK_VALUES = 2 ** 20;

function hasMissing(values: Float64Array): boolean {
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) return true;
  return false;
}

/**
 * Copies rows into the block, and returns the shift that turns a node's test into its column. With missing values
 * each column appears twice: first as it is, as NaN exceeds no threshold, and then with Infinity in their place.
 */
function loadBlock(
  columns: readonly Float64Array[],
  from: number,
  size: number,
  block: Float64Array,
  stride: number,
): 0 | 1 {
  const parts = columns.map((column) => column.subarray(from, from + size));
  const complete = !parts.some(hasMissing);
  const laidOut = complete
    ? parts
    : parts.flatMap((part) => [part, part.map((value) => (Number.isNaN(value) ? Infinity : value))]);
  laidOut.forEach((part, position) => block.set(part, position * stride));
  return complete ? 1 : 0;
}

/** Adds up the trees' leaf values for each row: one array per output. */
export function sumTrees(trees: readonly Tree[], columns: readonly Float64Array[], rows: number): Float64Array[] {
  const outputs = trees[0].value.length / trees[0].left.length;
  const nodes = trees.reduce((most, tree) => Math.max(most, tree.left.length), 0);
  const blockValues = Math.min(MAX_BLOCK_VALUES, Math.max(BLOCK_VALUES, nodes * columns.length));
  const blockRows = Math.min(rows, Math.ceil(blockValues / columns.length));
  // An odd number of cache lines keeps the columns out of each other's cache sets.
  const stride = 8 * (Math.ceil(blockRows / 8) | 1);
  const { kernel, block, sums, test, left, threshold, value, leaves } = borrowKernel({
    block: [Float64Array, 2 * stride * columns.length],
    sums: [Float64Array, stride * outputs],
    test: [Int32Array, nodes],
    left: [Int32Array, nodes],
    threshold: [Float64Array, nodes],
    value: [Float64Array, nodes * outputs],
    leaves: [Int32Array, 8],
  });

  const results = Array.from({ length: outputs }, () => new Float64Array(rows));
  for (let from = 0; from < rows; from += blockRows) {
    const size = Math.min(blockRows, rows - from);
    const shift = loadBlock(columns, from, size, block, stride);
    sums.fill(0);
    for (const tree of trees) {
      test.set(tree.test);
      left.set(tree.left);
      threshold.set(tree.threshold);
      value.set(tree.value);
      kernel.addLeafValues(
        sums.byteOffset,
        block.byteOffset,
        8 * stride,
        size,
        test.byteOffset,
        left.byteOffset,
        threshold.byteOffset,
        value.byteOffset,
        outputs,
        tree.left.length,
        shift,
        leaves.byteOffset,
      );
    }
    results.forEach((result, output) => result.set(sums.subarray(output * stride, output * stride + size), from));
  }
  returnKernel(kernel);
  return results;
}
