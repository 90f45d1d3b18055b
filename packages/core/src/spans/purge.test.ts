import { describe, expect, it } from 'vitest';
import { purge, purgedFolds, type Embargo, type TestBlock, type TimedSpans } from './index.js';

function labels(count: number, length: number, ends: Record<number, number> = {}): TimedSpans {
  const start = Array.from({ length: count }, (_, i) => i);
  const end = start.map((i) => ends[i] ?? i + length);
  return { start, end, t0: start, t1: end };
}

const kept = (data: TimedSpans, blocks: TestBlock[], embargo: Embargo = 0) => [...purge(data, blocks, { embargo })];

describe('purge', () => {
  it('drops every label that touches the block, from its earliest start to its latest end', () => {
    expect(kept(labels(12, 2), [[4, 5, 6, 7]])).toEqual([0, 1, 10, 11]);
    expect(kept(labels(12, 2, { 4: 10 }), [[4, 5, 6, 7]])).toEqual([0, 1, 11]);
    expect(kept(labels(12, 2, { 0: 11 }), [[4, 5, 6, 7]])).toEqual([1, 10, 11]);
  });

  it.each([{ bars: 2 }, '2ms', 2 / 13])('starts an embargo of %j where the purge ends', (embargo) => {
    expect(kept(labels(12, 2), [[2, 3]], embargo)).toEqual([8, 9, 10, 11]);
  });

  it('keeps the rows between separate blocks', () => {
    const blocks = [Int32Array.of(3, 4, 5), Int32Array.of(12, 13, 14)];
    expect(kept(labels(18, 1), blocks, { bars: 1 })).toEqual([0, 1, 8, 9, 10, 17]);
  });

  it('does not lose a row of the embargo to rounding', () => {
    expect(kept(labels(101, 0), [[0]], 0.29)[0]).toBe(30);
  });

  it("counts an embargo in each instrument's own bars", () => {
    const time = [0, 10, 20, 30, 0, 5, 10, 15, 20];
    const bar = [0, 1, 2, 3, 100, 101, 102, 103, 104];
    const data = { t0: time, t1: time, start: bar, end: bar, instrument: [0, 0, 0, 0, 1, 1, 1, 1, 1] };
    expect(kept(data, [[0]], { bars: 2 })).toEqual([7, 8, 3]);
  });

  it('protects a time range up to the end of the labels that start in it, labelled or not', () => {
    expect(kept(labels(12, 2), [{ from: 4, to: 8 }])).toEqual([0, 1, 10, 11]);
    expect(kept(labels(12, 2), [{ from: 4.2, to: 4.8 }])).toEqual([0, 1, 2, 5, 6, 7, 8, 9, 10, 11]);
    expect(kept(labels(12, 2), [{ from: 6, to: Infinity }], { bars: 3 })).toEqual([0, 1, 2, 3]);
  });

  it('refuses rows that do not exist and times that are not numbers', () => {
    expect(() => purge(labels(3, 1), [[3]])).toThrow(/row 3/);
    expect(() => purge({ ...labels(2, 1), t1: [1, NaN] }, [[0]])).toThrow(/NaN/);
  });
});

describe('purgedFolds', () => {
  it('cuts rows by time, whatever their order', () => {
    const time = [4, 0, 3, 1, 2];
    const folds = purgedFolds({ t0: time, t1: time, start: time, end: time }, { nSplits: 2 });
    expect(folds).toEqual([
      { test: Int32Array.of(1, 3, 4), train: Int32Array.of(2, 0) },
      { test: Int32Array.of(2, 0), train: Int32Array.of(1, 3, 4) },
    ]);
  });

  it('refuses more folds than rows, and a training set emptied by purging', () => {
    expect(() => purgedFolds(labels(4, 0), { nSplits: 1e9 })).toThrow(/4 rows/);
    expect(() => purgedFolds(labels(10, 50))).toThrow(/no training rows/);
  });
});
