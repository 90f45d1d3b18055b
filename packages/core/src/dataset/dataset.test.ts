import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { dataset, frame, labelledDataset } from '../index.js';

const columns = { X: { x: [1, 2, 3] }, y: [0, 1, 2], t0: [0, 20, 40], t1: [20, 30, 50] };
const rounded = (values) => Array.from(values, (value) => +value.toFixed(9));
const toMeanOne = (values) => rounded(values.map((value) => (value * values.length) / values.reduce((a, b) => a + b)));

test('X may be columns, rows or a Matrix, and null is missing rather than zero', () => {
  const rows = [
    [1, 2],
    [3, 4],
  ];
  for (const source of [rows, new Matrix(rows), { x0: [1, 3], x1: [2, 4] }])
    expect(frame(source).toRows()).toEqual(rows);
  expect(frame({ x: [null] }).column('x')[0]).toBeNaN();
});

test('take moves every column and keeps the classes of the whole dataset', () => {
  const part = dataset({ ...columns, weight: [1, 2, 3], instrument: ['a', 'b', 'a'], return: [0.1, 0.2, 0.3] }).take([
    2, 0,
  ]);
  expect(
    [part.X.column('x'), part.t1, part.weight, part.return, part.instrument, part.classes].map((column) => [...column]),
  ).toEqual([
    [3, 1],
    [50, 20],
    [3, 1],
    [0.3, 0.1],
    [0, 0],
    [0, 1, 2],
  ]);
  expect(() => part.take([2])).toThrow('no row 2');
});

test('each subset reweights itself, times the fixed weight', () => {
  const data = dataset({ ...columns, start: [0, 2, 4], end: [2, 3, 5], weight: [1, 1, 2], weighting: 'uniqueness' });
  expect(rounded(data.sampleWeights())).toEqual(toMeanOne([5 / 6, 3 / 4, 2]));
  expect(rounded(data.take([0, 2]).sampleWeights())).toEqual(toMeanOne([1, 2]));
  expect(rounded(data.withWeight([1, 3, 1]).take([0, 1]).sampleWeights())).toEqual([0.5, 1.5]);
});

test('given times alone, the clock is each instrument’s distinct times', () => {
  const data = dataset({ ...columns, instrument: ['a', 'a', 'b'] });
  expect([[...data.start], [...data.end]]).toEqual([
    [0, 1, 0],
    [1, 2, 1],
  ]);
});

test.each([
  [{ t1: undefined }, /"t1".*needs it/],
  [{ y: [0, 1] }, /"y".*2 rows, and X has 3/],
  [{ y: [0, NaN, 1] }, /Row 1 is NaN/],
  [{ t1: [20, 10, 50] }, /before its start/],
  [{ weight: [1, -1, 1] }, /zero or more/],
  [{ weight: [0, 0, 0] }, /weight of zero/],
  [{ X: { x: [1, Infinity, 3] } }, /"x": Row 1 is Infinity/],
  [{ weights: [1, 1, 1] }, /Did you mean "weight"/],
])('bad columns are refused: %o', (change, message) => {
  expect(() => dataset({ ...columns, ...change })).toThrow(message);
});

test('labelledDataset drops each instrument’s warm-up and counts spans in its own bars', () => {
  const time = Float64Array.of(0, 0, 1, 1, 2, 2, 3, 3);
  const bars = {
    time,
    close: time.map((t) => t + 1),
    instrument: Int32Array.of(0, 1, 0, 1, 0, 1, 0, 1),
    instruments: ['a', 'b'],
  };
  const [start, end] = [Int32Array.of(2, 3, 5), Int32Array.of(6, 7, 7)];
  const ones = Float64Array.of(1, 1, 1);
  const labels = {
    start,
    end,
    t0: Float64Array.of(1, 1, 2),
    t1: Float64Array.of(3, 3, 3),
    label: ones,
    return: ones,
    side: Float64Array.of(1, 1, -1),
  };
  const data = labelledDataset({ bars, labels, features: { x: [NaN, NaN, 12, NaN, 14, 15, 16, 17] } });
  expect(data.X.toRows()).toEqual([
    [12, 1],
    [15, -1],
  ]);
  expect([[...data.start], [...data.end], [...data.instrument]]).toEqual([
    [1, 2],
    [3, 3],
    [0, 1],
  ]);
});
