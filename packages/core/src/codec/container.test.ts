import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeContainer, encodeContainer, fingerprint, isAfmlError } from '../index.js';
import { checksum } from './checksum.js';

const sample = {
  name: 'a',
  values: Float64Array.of(1, NaN, -0),
  codes: Int8Array.of(-1, 0, 1),
  nested: [{ $: 1 }, undefined, Infinity],
};

test('plain values and typed arrays come back exactly, from any byte offset', () => {
  const values = fc.anything({ withTypedArray: false, withUnicodeString: true });
  fc.assert(
    fc.property(values, fc.float64Array(), fc.nat(9), (value, array, offset) => {
      const bytes = encodeContainer('test', { value, array, sample });
      const shifted = new Uint8Array(bytes.length + offset).subarray(offset);
      shifted.set(bytes);
      expect(decodeContainer(shifted, 'test')).toEqual({ value, array, sample });
    }),
    { seed: 1 },
  );
});

test('every flipped bit and every truncation is refused', () => {
  const bytes = encodeContainer('test', sample);
  for (let position = 0; position < bytes.length; position++) {
    const damaged = bytes.slice();
    damaged[position] ^= 1 << (position % 8);
    for (const bad of [damaged, bytes.slice(0, position)]) {
      expect(() => decodeContainer(bad, 'test')).toThrow(expect.objectContaining({ code: 'bad-file' }));
    }
  }
});

test('a malformed header under a valid checksum gives a value or a clear error', () => {
  const bytes = encodeContainer('test', sample);
  const edits = fc.array(
    fc.tuple(fc.integer({ min: 8, max: 200 }), fc.constantFrom(...new TextEncoder().encode('0199[]{}",:$-e\0'))),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(edits, (changes) => {
      const forged = bytes.slice();
      for (const [position, byte] of changes) forged[position] = byte;
      const words = new Int32Array(forged.buffer);
      words.set(checksum(words.subarray(0, -4)), words.length - 4);
      try {
        decodeContainer(forged, 'test');
        return true;
      } catch (error) {
        return isAfmlError(error) && error.code === 'bad-file';
      }
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('a later format version and another kind of file are named', () => {
  const bytes = encodeContainer('model', 1);
  expect(() => decodeContainer(bytes, 'strategy')).toThrow('holds a model, not a strategy');
  bytes[4] = 9;
  expect(() => decodeContainer(bytes, 'model')).toThrow('format version 9');
});

test('functions and class instances are refused rather than lost', () => {
  expect(() => encodeContainer('test', { run: () => 1 })).toThrow('function cannot be stored');
  expect(() => encodeContainer('test', new Map())).toThrow('Map cannot be stored');
});

test('fingerprints tell apart series that differ only in signs or order', () => {
  const prints = new Set();
  for (let signs = 0; signs < 4096; signs++)
    prints.add(fingerprint(Float64Array.from({ length: 12 }, (_, bit) => ((signs >> bit) & 1 ? 1 : -1))));
  expect(prints.size).toBe(4096);
});
