import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RunningSum } from '../fixtures/components.js';
import { concatTables, decodeContainer, encodeContainer, sliceTable } from '../index.js';

test('any chunking, with snapshots between, keeps instruments apart', () => {
  const row = fc.record({ code: fc.nat(2), close: fc.nat(100), cut: fc.boolean() });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (rows) => {
      const bars = {
        time: Float64Array.from(rows.keys()),
        close: Float64Array.from(rows, ({ close }) => close),
        instrument: Int32Array.from(rows, ({ code }) => code),
        instruments: ['a', 'b', 'c'],
      };
      const totals = [0, 0, 0];
      const expected = rows.map(({ code, close }) => (totals[code] += close));

      const actual = [];
      let stream = new RunningSum().stream();
      rows.forEach(({ cut }, index) => {
        if (!cut && index < rows.length - 1) return;
        actual.push(...stream.push(sliceTable(bars, actual.length, index + 1)).column('sum'));
        stream = new RunningSum().stream(decodeContainer(encodeContainer('snapshot', stream.snapshot()), 'snapshot'));
      });
      expect(actual).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test('a snapshot is refused by a stream with other options', () => {
  expect(() => new RunningSum({ factor: 2 }).stream(new RunningSum().stream().snapshot())).toThrow('other settings');
});

test('a missing column or price is named', () => {
  const bars = { time: Float64Array.of(0), close: Float64Array.of(1) };
  expect(() => new RunningSum({ input: 'volume' }).transform(bars)).toThrow('running-sum needs "volume"');
  expect(() => new RunningSum().transform({ ...bars, close: Float64Array.of(NaN) })).toThrow('Bar 0 closes at NaN');
  expect(() => new RunningSum({ input: 'logClose' }).transform({ ...bars, close: Float64Array.of(-1) })).toThrow(
    'logarithms',
  );
});

test('joined tables match instruments by name', () => {
  const first = { time: Float64Array.of(0, 1), instrument: Int32Array.of(1, 0), instruments: ['a', 'b'] };
  const joined = concatTables([first, { time: Float64Array.of(2), instruments: ['b'] }]);
  expect(Array.from(joined.instrument, (code) => joined.instruments[code])).toEqual(['b', 'a', 'b']);
});

test('a bar out of time order is refused, and leaves the stream as it was', () => {
  const bar = (time, close) => ({ time: Float64Array.of(time), close: Float64Array.of(close) });
  expect(() => new RunningSum().transform(concatTables([bar(2, 1), bar(1, 1)]))).toThrow('Bar 1 is earlier');
  const stream = new RunningSum().stream();
  stream.push(bar(2, 10));
  expect(() => stream.push(bar(1, 100))).toThrow('Bar 1 is earlier');
  expect([...stream.push(bar(2, 5)).column('sum')]).toEqual([15]);
});

test('a stream that failed part-way takes no more bars and gives no snapshot', () => {
  const bar = (close) => ({ time: Float64Array.of(0), close: Float64Array.of(close) });
  const stream = new RunningSum({ input: 'logClose' }).stream();
  expect(() => stream.push(bar(-1))).toThrow('logarithms');
  expect(() => stream.push(bar(1))).toThrow('part-way');
  expect(() => stream.snapshot()).toThrow('part-way');
});
