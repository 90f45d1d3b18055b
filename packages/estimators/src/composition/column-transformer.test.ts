import { defineTransformer, Frame, Pipeline } from '@afml/core';
import { mean } from '@afml/core/stats';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { labelled } from '../fixtures/samples.js';
import { ColumnTransformer } from './column-transformer.js';

const Centre = defineTransformer({
  id: 'centre',
  version: 1,
  schema: z.strictObject({ suffix: z.string().default('') }),
  fit: ({ X }) => X.columns.map((column) => mean(column)),
  transform: (means, X, { suffix }) =>
    new Frame(
      X.names.map((name) => name + suffix),
      X.columns.map((column, j) => column.map((value) => value - means[j])),
    ),
});

const data = labelled({ a: [1, 3], b: [10, 30], b2: [7, 7] }, [0, 1]);
const centreB = new ColumnTransformer({ transformer: new Centre(), columns: ['b'] });

it('transforms the chosen columns, and passes or drops the rest', () => {
  const X = { b2: [1], b: [25], a: [2] };
  expect(centreB.fit(data).transform(X)).toMatchObject({
    names: ['b', 'a', 'b2'],
    columns: [5, 2, 1].map((v) => Float64Array.of(v)),
  });
  expect(centreB.with({ remainder: 'drop' }).fit(data).transform(X).names).toEqual(['b']);
});

it('is tuned through a pipeline', () => {
  const pipeline = new Pipeline({ columns: centreB }).with({ columns: { transformer: { suffix: 'Centred' } } });
  expect(pipeline.fit(data).transform(data.X).names).toEqual(['bCentred', 'a', 'b2']);
});

it('refuses an unknown column, and an output that would hide another column', () => {
  expect(() => centreB.with({ columns: ['c'] }).fit(data)).toThrow('no such column');
  expect(() =>
    centreB
      .with({ transformer: { suffix: '2' } })
      .fit(data)
      .transform(data.X),
  ).toThrow('Two columns');
});
