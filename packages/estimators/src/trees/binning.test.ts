import fc from 'fast-check';
import { expect, it } from 'vitest';
import { normals } from '../fixtures/samples.js';
import { binFeatures, MISSING_BIN } from './binning.js';

const bin = (column: Float64Array, maxBins = 255) =>
  binFeatures([column], new Float64Array(column.length).fill(1), maxBins);

it('puts every value between the edges of its bin, at any magnitude', () => {
  const values = fc.array(fc.oneof(fc.double({ noDefaultInfinity: true }), fc.integer({ min: -3, max: 3 })), {
    minLength: 1,
    maxLength: 400,
    size: 'max',
  });
  fc.assert(
    fc.property(values, fc.integer({ min: 2, max: 255 }), (column, maxBins) => {
      const { codes, edges } = bin(Float64Array.from(column), maxBins);
      const distinct = new Set(column.filter((value) => !Number.isNaN(value))).size;
      const used = new Set(codes.filter((code) => code !== MISSING_BIN)).size;
      expect(distinct <= maxBins ? used === distinct : used <= maxBins).toBe(true);
      expect([...codes]).toEqual(
        column.map((value) => (Number.isNaN(value) ? MISSING_BIN : edges.findIndex((edge) => value <= edge))),
      );
    }),
    { seed: 1 },
  );
});

it('keeps a value that occurs once in a long discrete column', () => {
  const column = new Float64Array(200_000);
  column[77_777] = 1;
  expect(bin(column).codes[77_777]).toBe(1);
});

it('spends one bin on a heavily tied value', () => {
  const column = normals(5000, 1).map((value, row) => (row % 10 === 0 ? value : 0));
  const { codes } = bin(column);
  expect(codes.filter((code) => code === codes[1]).length).toBe(4500);
  expect(new Set(codes).size).toBeGreaterThan(128);
});
