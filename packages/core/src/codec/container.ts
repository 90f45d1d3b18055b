import { concatRows, type TypedArray } from '../columns/arrays.js';
import { AfmlError } from '../errors/error.js';
import { addToChecksum, checksum, finishChecksum, startChecksum } from './checksum.js';
import { fromHeader, toHeader } from './header.js';

// Layout, little-endian, each part padded to 16 bytes:
// magic, format version, header length, 0 | JSON header | each array | checksum of all that precedes it.
const MAGIC = 0x4c4d4641; // "AFML"
const FORMAT_VERSION = 1;
const BLOCK = 16;

const ARRAY_TYPES = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
};
type ArrayType = keyof typeof ARRAY_TYPES;

interface Header {
  kind: string;
  arrays: [type: ArrayType, length: number][];
  value: unknown;
}

const padded = (length: number): number => Math.ceil(length / BLOCK) * BLOCK;

function typeOf(array: TypedArray): ArrayType {
  const type = array[Symbol.toStringTag];
  if (Object.hasOwn(ARRAY_TYPES, type)) return type;
  throw new AfmlError('bad-input', `A ${type ?? 'DataView'} cannot be stored`, {
    remedy: `Use one of ${Object.keys(ARRAY_TYPES).join(', ')}`,
  });
}

/** An array's bytes in whole, aligned blocks: a view of as many as possible, and a padded copy of the rest. */
function inBlocks({ buffer, byteOffset, byteLength }: TypedArray): Uint8Array[] {
  const viewed = byteOffset % 4 === 0 ? byteLength - (byteLength % BLOCK) : 0;
  const parts: Uint8Array[] = viewed > 0 ? [new Uint8Array(buffer, byteOffset, viewed)] : [];
  if (viewed === byteLength) return parts;
  const rest = new Uint8Array(padded(byteLength - viewed));
  rest.set(new Uint8Array(buffer, byteOffset + viewed, byteLength - viewed));
  return [...parts, rest];
}

/**
 * The bytes of {@link encodeContainer} in parts, most of them views of the value's arrays, which must not change
 * meanwhile. A part is added to the checksum when the next is asked for, so that can go on while it is being written.
 */
export function* containerParts(kind: string, value: unknown): Generator<Uint8Array, void> {
  const arrays: TypedArray[] = [];
  const tree = toHeader(value, arrays);
  const header: Header = { kind, arrays: arrays.map((array) => [typeOf(array), array.length]), value: tree };
  const text = new TextEncoder().encode(JSON.stringify(header));

  const parts = [Int32Array.of(MAGIC, FORMAT_VERSION, text.length, 0), text, ...arrays].flatMap(inBlocks);
  const lanes = startChecksum(parts.reduce((total, part) => total + part.length / 4, 0));
  for (const part of parts) {
    yield part;
    addToChecksum(lanes, new Int32Array(part.buffer, part.byteOffset, part.length / 4));
  }
  yield new Uint8Array(finishChecksum(lanes).buffer);
}

/** Stores plain values and typed arrays. `kind` says what they are, such as "model", and is checked on loading. */
export function encodeContainer(kind: string, value: unknown): Uint8Array<ArrayBuffer> {
  return concatRows([...containerParts(kind, value)]) as Uint8Array<ArrayBuffer>;
}

function readBody(bytes: Uint8Array, headerLength: number): { kind: string; value: unknown } {
  const header = JSON.parse(new TextDecoder().decode(bytes.slice(BLOCK, BLOCK + headerLength))) as Header;
  let offset = BLOCK + padded(headerLength);
  const arrays = header.arrays.map(([type, length]) => {
    const array = new ARRAY_TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length);
    offset += padded(array.byteLength);
    return array;
  });
  if (offset !== bytes.length - BLOCK) throw new RangeError('The arrays do not fill the file');
  return { kind: header.kind, value: fromHeader(header.value, arrays) };
}

/** Reads a container back. It runs no code from the file. Its arrays are views of `given`, unless that is unaligned. */
export function decodeContainer<Value = unknown>(given: Uint8Array, kind: string, file?: string): Value {
  const refuse = (problem: string, remedy: string, cause?: unknown): AfmlError =>
    new AfmlError('bad-file', problem, { file, remedy, cause });
  const damaged = (cause?: unknown): AfmlError =>
    refuse(`This ${kind} file is damaged or cut short`, 'Restore it from a copy, or write it again', cause);

  const bytes = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 4));
  if (words[0] !== MAGIC) throw refuse(`This is not an afml ${kind} file`, `Pass a ${kind} that afml wrote`);
  if (bytes.length < 3 * BLOCK || bytes.length % BLOCK !== 0) throw damaged();
  if (words[1] !== FORMAT_VERSION) {
    throw refuse(
      `This file has format version ${words[1]}, and this afml reads version ${FORMAT_VERSION}`,
      'Upgrade afml',
    );
  }
  if (checksum(words.subarray(0, -4)).some((word, lane) => word !== words[words.length - 4 + lane])) throw damaged();

  let body;
  try {
    body = readBody(bytes, words[2]);
  } catch (cause) {
    throw damaged(cause);
  }
  if (body.kind !== kind) throw refuse(`This file holds a ${body.kind}, not a ${kind}`, `Pass a ${kind} file`);
  return body.value as Value;
}

/** A container's checksum as 32 hexadecimal digits. */
export function containerId(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(-BLOCK), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
