import type { Vectors } from '@afml/core/linalg';

export interface Range {
  from: number;
  count: number;
}

/** `length` cut into the fewest near-equal ranges of at most `most`. */
export function ranges(length: number, most: number): Range[] {
  const size = Math.ceil(length / Math.ceil(length / most));
  const result: Range[] = [];
  for (let from = 0; from < length; from += size) result.push({ from, count: Math.min(size, length - from) });
  return result;
}

/** A stretch of some vectors in float32, one after another. */
export interface Block {
  values: Float32Array;
  /** What each vector was divided by. */
  scales: Float64Array;
}

/** A power of two near the largest magnitude. Dividing by it is exact, and keeps any unit within float32's range. */
function scaleOf(vector: ArrayLike<number>, from: number, to: number): number {
  let largest = 2 ** -1000;
  for (let i = from; i < to; i++) {
    const size = Math.abs(vector[i]);
    if (size > largest) largest = size;
  }
  return 2 ** Math.floor(Math.log2(largest));
}

export function toBlock(vectors: Vectors, which: Range, { from, count }: Range): Block {
  const values = new Float32Array(which.count * count);
  const scales = new Float64Array(which.count);
  for (let index = 0; index < which.count; index++) {
    const vector = vectors[which.from + index];
    const inverse = 1 / (scales[index] = scaleOf(vector, from, from + count));
    const offset = index * count;
    for (let i = 0; i < count; i++) values[offset + i] = vector[from + i] * inverse;
  }
  return { values, scales };
}

/** Adds the products of two blocks to `rows`, from the given column, in their own unit. */
export function addTile(
  rows: Float64Array[],
  column: number,
  tile: Float32Array,
  left: Float64Array,
  right: Float64Array,
): void {
  const width = right.length;
  for (let i = 0; i < left.length; i++) {
    const row = rows[i];
    const scale = left[i];
    const offset = i * width;
    for (let j = 0; j < width; j++) row[column + j] += tile[offset + j] * scale * right[j];
  }
}

/** Rows that are written together, so that each read of a lower row uses a whole cache line. */
const MIRROR_BAND = 16;

/** Copies the lower triangle over the upper. */
export function mirror(matrix: Float64Array[]): void {
  for (let from = 0; from < matrix.length; from += MIRROR_BAND) {
    for (let i = from + 1; i < matrix.length; i++) {
      const row = matrix[i];
      const to = Math.min(from + MIRROR_BAND, i);
      for (let j = from; j < to; j++) matrix[j][i] = row[j];
    }
  }
}
