import { dataset } from '@afml/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '../../../../test/model-samples.js';
import { holdOut } from './holdout.js';
import { schema } from './options.js';

const options = schema.parse({});
const count = (length: number, from = 0) => Array.from({ length }, (_, row) => from + row);

test('the latest fifth is held out, and labels that reach into it do not train', () => {
  const { train, validation } = holdOut(rowsOf({ x: count(100) }, count(100), { horizon: 10 }), options);
  expect([[...train], [...validation]]).toEqual([count(70), count(20, 80)]);
});

test('in any order of rows, a row trains exactly when it has weight and ends before the first held-out label begins', () => {
  const labels = fc.array(
    fc.record({ start: fc.integer({ min: 1, max: 50 }), length: fc.nat(20), weight: fc.nat(3) }),
    { minLength: 5 },
  );
  const property = fc.property(labels, (drawn) => {
    const rows = [...drawn, { start: 0, length: 0, weight: 1 }, { start: 51, length: 0, weight: 1 }];
    const [t0, t1, weight] = [
      rows.map(({ start }) => start),
      rows.map(({ start, length }) => start + length),
      rows.map((row) => row.weight),
    ];
    const { train, validation } = holdOut(dataset({ X: { t0 }, y: t0, t0, t1, weight }), options);
    const first = Math.min(...Array.from(validation, (row) => t0[row]));
    expect([...train.sort()]).toEqual(count(rows.length).filter((row) => weight[row] > 0 && t1[row] < first));
  });
  fc.assert(property, { seed: 1 });
});

test('it says so when purging leaves nothing', () => {
  const data = rowsOf({ x: count(20) }, count(20), { horizon: 30 });
  expect(() => holdOut(data, options)).toThrow(expect.objectContaining({ code: 'not-enough-data' }));
  expect(holdOut(data, { ...options, earlyStopping: false }).train).toHaveLength(20);
});
