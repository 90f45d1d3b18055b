import { expect, test } from 'vitest';
import { joinKnown, UserColumn } from '../index.js';

const bars = { time: Float64Array.of(1000, 2000, 2000, 3000, 9000), close: new Float64Array(5).fill(1) };

test('a bar gets the latest value known when it closed, whatever the order of the rows', () => {
  const joined = joinKnown(bars, {
    time: [2001, 2000, 1500, 2000],
    columns: { a: [4, 2, 1, 3], b: [NaN, null, 7, NaN] },
  });
  expect([...joined.column('a')]).toEqual([NaN, 3, 3, 4, 4]);
  expect([...joined.column('b')]).toEqual([NaN, 7, 7, 7, 7]);
});

test('a call lapses after maxAge', () => {
  const joined = joinKnown(bars, {
    time: [new Date(2000)],
    columns: { call: Int8Array.of(-1) },
    maxAge: '1s',
    fillValue: 0,
  });
  expect([...joined.column('call')]).toEqual([0, -1, -1, -1, 0]);
});

test('rows go to their own instrument', () => {
  const several = { ...bars, instrument: Int32Array.of(0, 1, 0, 2, 1), instruments: ['a', 'b', 'c'] };
  const known = { time: [0, '1970-01-01T00:00:05Z'], instrument: ['a', 'b'], columns: { value: [1, 2] } };
  expect([...joinKnown(several, known).column('value')]).toEqual([1, NaN, 1, NaN, 2]);
  expect(() => joinKnown(bars, known)).toThrow('the bars name none');
});

test('times that would leak are refused: epoch seconds, and dates without an hour', () => {
  const recent = { ...bars, time: bars.time.map((time) => time + 1.7e12) };
  expect(() => joinKnown(recent, { time: [1.7e9], columns: { a: [1] } })).toThrow('epoch seconds');
  expect(() => joinKnown(recent, { time: ['2024-03-01'], columns: { a: [1] } })).toThrow('time.0');
  expect(() => joinKnown(bars, { time: [1, 2], columns: { a: [1] } })).toThrow('1 values for 2 times');
});

test('a column on the bars is read by name', () => {
  const withMood = { ...bars, mood: Float64Array.of(1, 2, 3, 4, 5) };
  expect(new UserColumn({ column: 'mood' }).transform(withMood).column('mood')).toEqual(withMood.mood);
  expect(() => new UserColumn({ column: 'mood' }).transform(bars)).toThrow('mood');
});

test.each([
  [20240301, 1.7e12, 'a date written as a number'],
  [45_352, 1.7e12, 'a date written as a number'],
  [1.7e9, -6e11, 'epoch seconds'],
  [1.7e18, 1.7e12, 'nanoseconds'],
])('the time %d is refused beside bars from %d', (time, from, unit) => {
  const dated = { ...bars, time: bars.time.map((offset) => from + offset) };
  expect(() => joinKnown(dated, { time: [time], columns: { a: [1] }, fillValue: 0 })).toThrow(unit);
});

test('bars that go back in time, and instruments that match none, are refused', () => {
  const known = { time: [9000], columns: { a: [1] } };
  expect(() => joinKnown({ ...bars, time: bars.time.toReversed() }, known)).toThrow('Bar 1 is earlier');
  expect(() => joinKnown({ ...bars, instruments: ['AAPL'] }, { ...known, instrument: ['aapl'] })).toThrow(
    /"aapl".*"AAPL"/,
  );
});
