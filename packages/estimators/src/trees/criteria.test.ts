import { sum } from '@afml/core/stats';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { labelled } from '../fixtures/samples.js';
import { DecisionTreeClassifier } from '../forest/decision-tree.js';

type Row = { a: number; b: number; y: number; weight: number };

function impurity(rows: Row[], criterion: string): number {
  const total = sum(rows.map((row) => row.weight));
  const shares = [0, 1, 2]
    .map((k) => sum(rows.map((row) => (row.y === k ? row.weight : 0))) / total)
    .filter((p) => p > 0);
  return total * sum(shares.map((p) => (criterion === 'gini' ? p * (1 - p) : -p * Math.log(p))));
}

it.each([
  ['gini', 1],
  ['gini', 2],
  ['entropy', 1],
  ['entropy', 2],
] as const)(
  'finds the cut of least %s that exhaustive search does, for classes 0 to %i with missing values',
  (criterion, lastClass) => {
    const value = fc.integer({ min: -2, max: 25 }).map((x) => (x < 0 ? NaN : x));
    const row = fc.record({ a: value, b: value, y: fc.nat(lastClass), weight: fc.integer({ min: 1, max: 50 }) });
    fc.assert(
      fc.property(fc.array(row, { minLength: 2, maxLength: 90, size: 'max' }), (rows) => {
        const cost = (left: (row: Row, i: number) => boolean) =>
          impurity(rows.filter(left), criterion) +
          impurity(
            rows.filter((r, i) => !left(r, i)),
            criterion,
          );
        const costs = (['a', 'b'] as const).flatMap((name) =>
          Array.from({ length: 26 }, (_, cut) => [cost((r) => r[name] <= cut), cost((r) => !(r[name] > cut))]).flat(),
        );
        const data = labelled(
          rows.map(({ a, b }) => [a, b]),
          rows.map(({ y }) => y),
          { weight: rows.map(({ weight }) => weight) },
        );
        const leaves = new DecisionTreeClassifier({ criterion, maxDepth: 1 })
          .fit(data)
          .predictProba(data.X)
          .toRows()
          .map(String);
        expect(cost((_, i) => leaves[i] === leaves[0])).toBeCloseTo(Math.min(...costs), 6);
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
