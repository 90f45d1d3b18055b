import { dataset, type Dataset } from '@afml/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelsOfLength, range } from '../fixtures/samples.js';
import {
  combinatorialPlan,
  CombinatorialPurgedKFold,
  PurgedKFold,
  RowRole,
  WalkForward,
  type Embargo,
} from '../index.js';

describe('PurgedKFold', () => {
  it('purges labels that touch the fold, and embargoes from its latest end', () => {
    const data = labelsOfLength(12, 2);
    expect([...new PurgedKFold({ nSplits: 3, embargo: 0 }).split(data)[1].train]).toEqual([0, 1, 10, 11]);
    const cv = new PurgedKFold({ nSplits: 6, embargo: { bars: 2 } });
    expect([...cv.split(data)[1].train]).toEqual([8, 9, 10, 11]);
    const { train, test, purged, embargoed } = RowRole;
    expect([...cv.roles(data)[1]]).toEqual([
      purged,
      purged,
      test,
      test,
      purged,
      purged,
      embargoed,
      embargoed,
      train,
      train,
      train,
      train,
    ]);
  });

  it.each([-0.1, 1, '2 days', { bars: 1.5 }])('refuses the embargo %j', (embargo) => {
    expect(() => new PurgedKFold({ embargo })).toThrow(/embargo/);
  });
});

describe('CombinatorialPurgedKFold', () => {
  it('purges separate test groups separately', () => {
    const cv = new CombinatorialPurgedKFold({ nGroups: 6, nTestGroups: 2, embargo: { bars: 1 } });
    const split = cv.split(labelsOfLength(18, 1)).find(({ test }) => test.join() === '3,4,5,12,13,14');
    expect(split?.train).toEqual(Int32Array.of(0, 1, 8, 9, 10, 17));
  });

  it.each([
    [4, 2, 6, 3],
    [5, 3, 10, 6],
    [10, 2, 45, 9],
  ])('(%i, %i) has %i splits and %i paths', (nGroups, nTestGroups, splits, paths) => {
    const cv = new CombinatorialPurgedKFold({ nGroups, nTestGroups });
    const data = labelsOfLength(103, 1);
    const all = cv.split(data);
    expect(all).toHaveLength(splits);
    expect(cv.paths(data)).toHaveLength(paths);
    for (const path of cv.paths(data)) {
      expect(path.flatMap(({ rows }) => [...rows])).toEqual(range(103));
      expect(path.every(({ split, rows }) => rows.every((row) => all[split].test.includes(row)))).toBe(true);
    }
  });

  it("assigns splits to paths as the book's table does (§12.4)", () => {
    expect(combinatorialPlan({ nGroups: 4 }).paths).toEqual([
      [0, 0, 1, 2],
      [1, 3, 3, 4],
      [2, 4, 5, 5],
    ]);
    expect(
      combinatorialPlan({ nGroups: 6, nTestGroups: 2 }).paths.map((path) => path.map((split) => split + 1)),
    ).toEqual([
      [1, 1, 2, 3, 4, 5],
      [2, 6, 6, 7, 8, 9],
      [3, 7, 10, 10, 11, 12],
      [4, 8, 11, 13, 13, 14],
      [5, 9, 12, 14, 15, 15],
    ]);
  });

  it('finds the fewest groups for a number of paths', () => {
    expect(new CombinatorialPurgedKFold({ nPaths: 9 }).plan.nGroups).toBe(10);
    expect(new CombinatorialPurgedKFold({ nPaths: 7, nTestGroups: 3 }).plan.paths).toHaveLength(10);
  });

  it.each([
    [{ nGroups: 60, nTestGroups: 30 }, /too many/],
    [{ nGroups: 1e15, nTestGroups: 5e14 }, /too many/],
    [{ nPaths: 1e12 }, /too many/],
    [{ nGroups: 3, nTestGroups: 3 }, /none to train on/],
    [{ nGroups: 6, nPaths: 5 }, /only one/],
    [{ nTestGroups: 1, nPaths: 5 }, /one path/],
  ])('refuses %j', (options, message) => {
    expect(() => new CombinatorialPurgedKFold(options)).toThrow(message);
  });
});

describe('WalkForward', () => {
  const rowsOf = (cv: WalkForward) => cv.split(labelsOfLength(13, 1)).map(({ train, test }) => [[...train], [...test]]);

  it('trains on the labels that ended before each fold', () => {
    expect(rowsOf(new WalkForward({ nSplits: 2 }))).toEqual([
      [range(4), [5, 6, 7, 8]],
      [range(8), [9, 10, 11, 12]],
    ]);
  });

  it('can roll its window and leave a gap', () => {
    const cv = new WalkForward({ nSplits: 2, testSize: 2, maxTrainSize: 3, embargo: { bars: 1 } });
    expect(rowsOf(cv)).toEqual([
      [
        [4, 5, 6],
        [9, 10],
      ],
      [
        [6, 7, 8],
        [11, 12],
      ],
    ]);
    const { train, test, purged, embargoed, unused } = RowRole;
    expect([...cv.roles(labelsOfLength(13, 1))[0]].slice(3)).toEqual([
      unused,
      train,
      train,
      train,
      embargoed,
      purged,
      test,
      test,
      unused,
      unused,
    ]);
  });

  it('refuses folds that leave no past', () => {
    expect(() => new WalkForward({ nSplits: 20 }).split(labelsOfLength(13, 1))).toThrow(/too few/);
    expect(() => new WalkForward().split(labelsOfLength(13, 9))).toThrow(/no training rows/);
  });
});

describe('against brute force, with uneven spans, tied times and several instruments', () => {
  // Instrument k closes a bar every k + 1 ms, and its last has two bars to each time.
  const timeOf = (instrument: number, bar: number) =>
    instrument === 2 ? 3 * Math.floor(bar / 2) : bar * (instrument + 1);
  const anyData = fc
    .array(fc.tuple(fc.nat(2), fc.nat(120), fc.nat(8)), { minLength: 12, maxLength: 60, size: 'max' })
    .map((labels) =>
      dataset({
        X: { row: range(labels.length) },
        y: labels.map(() => 0),
        instrument: labels.map(([code]) => code),
        instruments: ['a', 'b', 'c'],
        start: labels.map(([, bar]) => bar),
        end: labels.map(([, bar, length]) => bar + length),
        t0: labels.map(([code, bar]) => timeOf(code, bar)),
        t1: labels.map(([code, bar, length]) => timeOf(code, bar + length)),
      }),
    );
  const byTime = (data: Dataset) => range(data.rows).sort((a, b) => data.t0[a] - data.t0[b]);
  const extent = ({ t0, t1 }: Dataset, rows: number[]) => [
    Math.min(...rows.map((r) => t0[r])),
    Math.max(...rows.map((r) => t1[r])),
  ];

  /** The stretches of consecutive test rows. */
  function blocksOf(data: Dataset, test: Int32Array): number[][] {
    const blocks: number[][] = [[]];
    for (const row of byTime(data)) {
      if (test.includes(row)) blocks[blocks.length - 1].push(row);
      else blocks.push([]);
    }
    return blocks.filter((block) => block.length > 0);
  }

  const splitters = {
    PurgedKFold: (embargo: Embargo) => new PurgedKFold({ nSplits: 4, embargo }),
    CombinatorialPurgedKFold: (embargo: Embargo) =>
      new CombinatorialPurgedKFold({ nGroups: 5, nTestGroups: 2, embargo }),
    WalkForward: (embargo: Embargo) => new WalkForward({ nSplits: 2, embargo }),
  };

  function splitsOf(cv: PurgedKFold | CombinatorialPurgedKFold | WalkForward, data: Dataset) {
    const roles = cv.roles.bind(cv);
    try {
      return cv.split(data).map((split, index) => ({ ...split, roles: roles(data)[index] }));
    } catch (error) {
      expect(String(error)).toMatch(/no training rows/);
      return fc.pre(false) as never;
    }
  }

  it.each(Object.entries(splitters))('%s keeps exactly the rows that are clear of every test block', (name, make) => {
    fc.assert(
      fc.property(anyData, fc.nat(10), fc.boolean(), (data, gap, asFraction) => {
        const [first, last] = extent(data, range(data.rows));
        fc.pre(gap < last - first);
        for (const { train, test, roles } of splitsOf(make(asFraction ? gap / (last - first) : `${gap}ms`), data)) {
          const extents = blocksOf(data, test).map((block) => extent(data, block));
          const isClear = (row: number) =>
            extents.every(([from, to]) =>
              name === 'WalkForward' ? data.t1[row] < from - gap : data.t1[row] < from || data.t0[row] > to + gap,
            );
          expect([...train]).toEqual(byTime(data).filter(isClear));
          expect(byTime(data).filter((row) => roles[row] === RowRole.train)).toEqual([...train]);
          expect(byTime(data).filter((row) => roles[row] === RowRole.test)).toEqual([...test]);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each(Object.entries(splitters))(
    '%s never trains on an overlapping label or inside an embargo in bars',
    (name, make) => {
      fc.assert(
        fc.property(anyData, fc.nat(4), (data, bars) => {
          const { t0, t1, start, end, instrument } = data;
          for (const { train, test } of splitsOf(make({ bars }), data)) {
            const leaks = (row: number, tested: number) => {
              const barsApart = name === 'WalkForward' ? start[tested] - end[row] : start[row] - end[tested];
              const isEmbargoed = instrument[row] === instrument[tested] && barsApart > 0 && barsApart <= bars;
              return isEmbargoed || (t0[row] <= t1[tested] && t0[tested] <= t1[row]);
            };
            expect([...train].filter((row) => test.some((tested) => leaks(row, tested)))).toEqual([]);
          }
        }),
        { seed: 2, numRuns: 200 },
      );
    },
  );
});
