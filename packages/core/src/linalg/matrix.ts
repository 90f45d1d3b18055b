import { AfmlError } from '../errors/error.js';

/** A matrix as a list of equally long vectors: `number[][]`, `Float64Array[]` or a frame's `columns`. */
export type Vectors = readonly ArrayLike<number>[];

/** Just under 4 GiB, the largest buffer that every supported runtime can view. */
const MOST_ELEMENTS = 5e8;

export function checkSize(rows: number, columns: number): void {
  if (rows * columns > MOST_ELEMENTS) {
    throw new AfmlError('limit', `A ${rows} by ${columns} matrix has more than ${MOST_ELEMENTS} elements`, {
      remedy: 'Use fewer items, and check that observations are rows, not columns',
    });
  }
}

/** A matrix of zeros whose rows are views of one buffer. */
export function zeroMatrix(rows: number, columns: number): Float64Array[] {
  checkSize(rows, columns);
  const buffer = new ArrayBuffer(rows * columns * 8);
  return Array.from({ length: rows }, (_, row) => new Float64Array(buffer, row * columns * 8, columns));
}

export function copyMatrix(matrix: Vectors): Float64Array[] {
  const columns = matrix[0]?.length ?? 0;
  checkLengths(matrix, columns, 'Matrix');
  const copy = zeroMatrix(matrix.length, columns);
  copy.forEach((row, i) => row.set(matrix[i]));
  return copy;
}

export function transpose(matrix: Vectors): Float64Array[] {
  const result = zeroMatrix(matrix[0]?.length ?? 0, matrix.length);
  for (let i = 0; i < matrix.length; i++) {
    const row = matrix[i];
    for (let j = 0; j < result.length; j++) result[j][i] = row[j];
  }
  return result;
}

/** The rows and columns of a square matrix at `indices`, in that order. */
export function submatrix(matrix: Vectors, indices: ArrayLike<number>): Float64Array[] {
  const result = zeroMatrix(indices.length, indices.length);
  result.forEach((row, i) => {
    const source = matrix[indices[i]];
    for (let j = 0; j < row.length; j++) row[j] = source[indices[j]];
  });
  return result;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/**
 * The dot product of `vector` with each of `others`, bit for bit as {@link dot} gives it. Four sums run side by side,
 * because a lone sum waits for each addition to finish.
 */
export function dotEach(vector: Float64Array, others: readonly Float64Array[]): Float64Array {
  const products = new Float64Array(others.length);
  const { length } = vector;
  let j = 0;
  for (; j + 4 <= others.length; j += 4) {
    const a = others[j];
    const b = others[j + 1];
    const c = others[j + 2];
    const d = others[j + 3];
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < length; i++) {
      const value = vector[i];
      sumA += value * a[i];
      sumB += value * b[i];
      sumC += value * c[i];
      sumD += value * d[i];
    }
    products[j] = sumA;
    products[j + 1] = sumB;
    products[j + 2] = sumC;
    products[j + 3] = sumD;
  }
  for (; j < others.length; j++) products[j] = dot(vector, others[j]);
  return products;
}

/** The product of a matrix, given by rows, and a vector. */
export function multiplyVector(matrix: Vectors, vector: ArrayLike<number>): Float64Array {
  const result = new Float64Array(matrix.length);
  for (let i = 0; i < result.length; i++) result[i] = dot(matrix[i], vector);
  return result;
}

/** Refuses vectors that are not all `length` long. */
export function checkLengths(vectors: Vectors, length: number, what: string): void {
  const ragged = vectors.findIndex((vector) => vector.length !== length);
  if (ragged < 0) return;
  throw new AfmlError('bad-input', `${what}: vector ${ragged} has ${vectors[ragged].length} values, not ${length}.`, {
    remedy: 'Give every row or column the same length; a square matrix has as many columns as rows.',
  });
}

/** Refuses vectors that are not all `length` finite numbers. */
export function checkFinite(vectors: Vectors, length: number, what: string): void {
  checkLengths(vectors, length, what);
  for (let i = 0; i < vectors.length; i++) {
    const vector = vectors[i];
    for (let j = 0; j < length; j++) {
      if (Number.isFinite(vector[j])) continue;
      throw new AfmlError('bad-input', `${what}: vector ${i} holds ${vector[j]} at position ${j}.`, {
        remedy: 'Drop or fill missing and infinite values first.',
      });
    }
  }
}
