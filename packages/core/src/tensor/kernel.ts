import { kernelBytes } from '#kernel';
import { zeroMatrix, type Vectors } from '../linalg/matrix.js';

type Layout = Record<'TILE' | 'DEPTH' | 'STRIDE' | 'LEFT' | 'RIGHT' | 'OUTPUT' | 'END', WebAssembly.Global>;

/** What assembly/products.ts exports. */
type KernelExports = Layout & {
  memory: WebAssembly.Memory;
  accumulate: (leftCount: number, rightCount: number, depth: number, symmetric: boolean) => void;
};

interface Kernel {
  readonly tile: number;
  readonly depth: number;
  readonly stride: number;
  readonly left: Float64Array;
  readonly right: Float64Array;
  readonly output: Float64Array;
  readonly accumulate: KernelExports['accumulate'];
}

const PAGE_BYTES = 65_536;
let loaded: Kernel | undefined;

/** Compiles on first use. The module is under a kilobyte, which browsers compile synchronously even on the main thread. */
function kernel(): Kernel {
  if (loaded) return loaded;
  const instance = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(kernelBytes)));
  const { memory, accumulate, TILE, DEPTH, STRIDE, LEFT, RIGHT, OUTPUT, END } = instance.exports as KernelExports;
  memory.grow(Math.ceil(END.value / PAGE_BYTES));
  const block = (from: WebAssembly.Global, to: WebAssembly.Global): Float64Array =>
    new Float64Array(memory.buffer, from.value, (to.value - from.value) / 8);
  loaded = {
    tile: TILE.value,
    depth: DEPTH.value,
    stride: STRIDE.value,
    left: block(LEFT, RIGHT),
    right: block(RIGHT, OUTPUT),
    output: block(OUTPUT, END),
    accumulate,
  };
  return loaded;
}

/** Both sides of a product. Without `right`, it is `left` with itself, and half the work. */
export interface Operands {
  readonly left: readonly Float64Array[];
  readonly right?: readonly Float64Array[];
}

/** A rectangle of the result that fits the kernel's memory. */
export interface Tile {
  readonly row: number;
  readonly rows: number;
  readonly column: number;
  readonly columns: number;
}

export function toOperands(left: Vectors, right: Vectors): Operands {
  const typed = (vectors: Vectors): Float64Array[] =>
    vectors.map((vector) => (vector instanceof Float64Array ? vector : new Float64Array(vector)));
  return left === right ? { left: typed(left) } : { left: typed(left), right: typed(right) };
}

/** Covers the result, or its upper triangle if it is symmetric. */
export function tilesOf({ left, right }: Operands): Tile[] {
  const { tile } = kernel();
  const width = (right ?? left).length;
  const tiles: Tile[] = [];
  for (let row = 0; row < left.length; row += tile) {
    for (let column = right ? 0 : row; column < width; column += tile) {
      tiles.push({ row, rows: Math.min(tile, left.length - row), column, columns: Math.min(tile, width - column) });
    }
  }
  return tiles;
}

/** One tile's products, row after row. The order of each sum is fixed, so the result is the same on any thread. */
export function computeTile(operands: Operands, { row, rows, column, columns }: Tile): Float64Array {
  const { tile, depth, stride, left, right, output, accumulate } = kernel();
  const symmetric = !operands.right && row === column;
  const length = operands.left[0].length;
  for (let i = 0; i < rows; i++) output.fill(0, i * tile, i * tile + columns);

  for (let from = 0; from < length; from += depth) {
    const size = Math.min(depth, length - from);
    const load = (block: Float64Array, vectors: readonly Float64Array[], first: number, count: number): void => {
      for (let i = 0; i < count; i++) {
        block.set(size === length ? vectors[first + i] : vectors[first + i].subarray(from, from + size), i * stride);
        block[i * stride + size] = 0;
      }
    };
    load(left, operands.left, row, rows);
    if (!symmetric) load(right, operands.right ?? operands.left, column, columns);
    accumulate(rows, columns, size, symmetric);
  }

  const values = new Float64Array(rows * columns);
  for (let i = 0; i < rows; i++) values.set(output.subarray(i * tile, i * tile + columns), i * columns);
  return values;
}

/** Joins tiles into the whole result, mirroring a symmetric one. */
export function assemble(
  { left, right }: Operands,
  tiles: readonly Tile[],
  valuesOf: (tile: Tile, index: number) => Float64Array,
): Float64Array[] {
  const result = zeroMatrix(left.length, (right ?? left).length);
  tiles.forEach((tile, index) => {
    const { row, rows, column, columns } = tile;
    const values = valuesOf(tile, index);
    for (let i = 0; i < rows; i++) result[row + i].set(values.subarray(i * columns, (i + 1) * columns), column);
    if (right) return;
    for (let j = 0; j < columns; j++) {
      const mirror = result[column + j];
      const count = row === column ? j : rows;
      for (let i = 0; i < count; i++) mirror[row + i] = values[i * columns + j];
    }
  });
  return result;
}

/** L·Rᵀ in float64 on this thread: `result[i][j]` is the dot product of `left[i]` and `right[j]`. */
export function productsSync(left: Vectors, right: Vectors): Float64Array[] {
  const operands = toOperands(left, right);
  return assemble(operands, tilesOf(operands), (tile) => computeTile(operands, tile));
}
