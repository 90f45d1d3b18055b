import { toFloat64 } from '@afml/core';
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

/** Within this factor of 1, products and their sums neither overflow nor underflow in float32. */
const SAFE_SIZE = 2 ** 40;

/** 1 for a vector of ordinary size, and otherwise a power of two near its size, by which division is exact. */
function scaleOf(vector: Float64Array): number {
  let [even, odd] = [0, 0];
  for (let i = 1; i < vector.length; i += 2) {
    even += Math.abs(vector[i - 1]);
    odd += Math.abs(vector[i]);
  }
  const size = even + odd + Math.abs(vector[vector.length - 1]);
  return size > SAFE_SIZE || (size > 0 && size < 1 / SAFE_SIZE) ? 2 ** Math.floor(Math.log2(size)) : 1;
}

export function toBlock(vectors: Vectors, which: Range, { from, count }: Range): Block {
  const values = new Float32Array(which.count * count);
  const scales = new Float64Array(which.count);
  for (let index = 0; index < which.count; index++) {
    const stretch = toFloat64(vectors[which.from + index]).subarray(from, from + count);
    const scale = (scales[index] = scaleOf(stretch));
    values.set(scale === 1 ? stretch : stretch.map((value) => value / scale), index * count);
  }
  return { values, scales };
}

/** Where a block's vectors lie among all of them. */
export interface Band extends Range {
  scales: Float64Array;
}

/** Writes the products of two bands into their place, in their own unit, or adds them to what is there. */
export function placeTile(result: Float64Array[], tile: Float32Array, left: Band, right: Band, adding: boolean): void {
  const { from, count, scales } = right;
  const copyable = !adding && scales.every((scale) => scale === 1);
  for (let i = 0; i < left.count; i++) {
    const row = result[left.from + i];
    const values = tile.subarray(i * count, (i + 1) * count);
    const scale = left.scales[i];
    // The native copy is several times as fast as the loop.
    if (copyable && scale === 1) row.set(values, from);
    else for (let j = 0; j < count; j++) row[from + j] += values[j] * (scale * scales[j]);
  }
}

/** Copies the lower triangle of a square tile over the upper, which a kernel may have summed in another order. */
export function mirror(tile: Float32Array, size: number): void {
  for (let i = 1; i < size; i++) for (let j = 0; j < i; j++) tile[j * size + i] = tile[i * size + j];
}
