import { isTypedArray, type TypedArray } from '../columns/arrays.js';
import { AfmlError } from '../errors/error.js';
import { isPlainObject, mapValues } from './tree.js';

// JSON has no typed arrays, NaN, infinities or undefined. Each becomes an object with the one key "$".

/** The JSON form of plain data. Its typed arrays are appended to `arrays` and referred to by position. */
export function toHeader(value: unknown, arrays: TypedArray[]): unknown {
  if (value === undefined) return { $: 'undefined' };
  if (typeof value === 'number') {
    if (Object.is(value, -0)) return { $: '-0' };
    return Number.isFinite(value) ? value : { $: String(value) };
  }
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (isTypedArray(value)) return { $: arrays.push(value) - 1 };
  if (Array.isArray(value)) return Array.from(value, (item) => toHeader(item, arrays));
  if (!isPlainObject(value)) {
    const type = typeof value === 'object' ? value.constructor.name : typeof value;
    throw new AfmlError('bad-input', `A ${type} cannot be stored or sent to a worker`, {
      remedy: 'Keep state as numbers, text, typed arrays, arrays and plain objects',
    });
  }
  const fields = mapValues(value, (item) => toHeader(item, arrays));
  return '$' in fields ? { $: fields } : fields;
}

export function fromHeader(node: unknown, arrays: readonly TypedArray[]): unknown {
  if (Array.isArray(node)) return node.map((item) => fromHeader(item, arrays));
  if (!isPlainObject(node)) return node;
  const tagged = '$' in node ? node.$ : node;
  if (typeof tagged === 'number') return arrays[tagged];
  if (typeof tagged === 'string') return tagged === 'undefined' ? undefined : Number(tagged);
  return mapValues(tagged as Record<string, unknown>, (item) => fromHeader(item, arrays));
}
