import { AfmlError } from '../errors/error.js';

export type Numbers = ArrayLike<number>;

export type TypedArray =
  Float64Array | Float32Array | Int32Array | Uint32Array | Int16Array | Uint16Array | Int8Array | Uint8Array;

export const isTypedArray = (value: unknown): value is TypedArray => ArrayBuffer.isView(value);

function toNumber(value: unknown, row: number): number {
  if (typeof value === 'number') return value;
  // The language would turn a missing value into 0.
  if (value === null || value === undefined) return NaN;
  if (typeof value === 'boolean' || typeof value === 'bigint' || value instanceof Date) return Number(value);
  throw new AfmlError('bad-input', `Row ${row} holds ${JSON.stringify(value)}, which is not a number`, {
    value,
    remedy: 'Convert the values to numbers first',
  });
}

/** The values as a `Float64Array`, which is not copied if it is one already. `null` and `undefined` become NaN. */
export function toFloat64(values: Numbers): Float64Array {
  if (values instanceof Float64Array) return values;
  if (typeof values !== 'object' || typeof values?.length !== 'number') {
    throw new AfmlError('bad-input', `Expected an array of numbers, not ${values === null ? 'null' : typeof values}`, {
      remedy: 'Pass an array or a typed array, such as bars.close',
    });
  }
  const result = new Float64Array(values.length);
  for (let row = 0; row < result.length; row++) result[row] = toNumber(values[row], row);
  return result;
}

const allocateLike = <Values extends TypedArray>(values: Values, length: number): Values =>
  new (values.constructor as new (length: number) => Values)(length);

// The two commonest cases have their own functions, so that the engine compiles each for one array type.
function takeFloat64(values: Float64Array, indices: Numbers): Float64Array {
  const result = new Float64Array(indices.length);
  for (let row = 0; row < result.length; row++) result[row] = values[indices[row]];
  return result;
}

function takeInt32(values: Int32Array, indices: Numbers): Int32Array {
  const result = new Int32Array(indices.length);
  for (let row = 0; row < result.length; row++) result[row] = values[indices[row]];
  return result;
}

/** A copy of the values at the given positions. */
export function takeRows<Values extends TypedArray>(values: Values, indices: Numbers): Values {
  if (values instanceof Float64Array) return takeFloat64(values, indices) as Values;
  if (values instanceof Int32Array) return takeInt32(values, indices) as Values;
  const result = allocateLike(values, indices.length);
  for (let row = 0; row < result.length; row++) result[row] = values[indices[row]];
  return result;
}

/** One array holding each of the given arrays in turn. There must be at least one. */
export function concatRows<Values extends TypedArray>(parts: readonly Values[]): Values {
  const result = allocateLike(
    parts[0],
    parts.reduce((total, part) => total + part.length, 0),
  );
  let offset = 0;
  for (const part of parts) {
    result.set(part, offset);
    offset += part.length;
  }
  return result;
}

/** The positions below `length` that pass the test. */
export function positionsWhere(length: number, test: (position: number) => boolean): Int32Array {
  const positions = new Int32Array(length);
  let count = 0;
  for (let position = 0; position < length; position++) if (test(position)) positions[count++] = position;
  return positions.slice(0, count);
}

/** The first position in ascending values that holds at least `value`, or their length if none does. */
export function lowerBound(sorted: Numbers, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The distinct values, ascending. */
export function distinctSorted(values: Numbers): Float64Array {
  const sorted = new Float64Array(values).sort();
  let count = 0;
  for (let i = 0; i < sorted.length; i++)
    if (i === 0 || sorted[i] !== sorted[count - 1]) sorted[count++] = sorted[i] + 0;
  return sorted.slice(0, count);
}

export function checkPositions(indices: Numbers, rows: number): void {
  for (let i = 0; i < indices.length; i++) {
    const position = indices[i];
    if (position >>> 0 !== position || position >= rows) {
      throw new AfmlError('bad-input', `There is no row ${position} among ${rows} rows`, {
        value: position,
        remedy: 'Pass whole positions, counted from 0',
      });
    }
  }
}
