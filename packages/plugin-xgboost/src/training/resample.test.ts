import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '../../../../test/model-samples.js';
import { resampleByWeight } from './resample.js';

test('each row, and each label, is drawn its expected number of times to within one', () => {
  const rows = fc.array(fc.record({ weight: fc.nat(9), label: fc.nat(2) }), { minLength: 1 });
  const property = fc.property(rows, fc.nat(), (given, seed) => {
    const [weight, y] = [given.map((row) => row.weight), given.map((row) => row.label)];
    const total = weight.reduce((sum, value) => sum + value);
    fc.pre(total > 0);
    const drawn = [...resampleByWeight(rowsOf({ x: y }, y, { weight }), seed)];
    expect(drawn).toHaveLength(weight.filter(Boolean).length);
    const groups = [
      ...y.map((_, own) => (row: number) => row === own),
      ...[0, 1, 2].map((label) => (row: number) => y[row] === label),
    ];
    for (const isIn of groups) {
      const share = weight.reduce((sum, value, row) => sum + (isIn(row) ? value : 0), 0) / total;
      expect(Math.abs(drawn.filter(isIn).length - share * drawn.length)).toBeLessThan(1);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('weights that alternate do not beat with the steps', () => {
  const weight = Array.from({ length: 2000 }, (_, row) => (row % 2 ? 3 : 1));
  const drawn = resampleByWeight(
    rowsOf(
      { weight },
      weight.map(() => 0),
      { weight },
    ),
    0,
  );
  expect(drawn.filter((row) => row % 2 === 0).length / 2000).toBeCloseTo(0.25, 1);
});
