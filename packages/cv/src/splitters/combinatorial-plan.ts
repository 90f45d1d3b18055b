import { AfmlError, parseOptions } from '@afml/core';
import { checkSplitCount } from '@afml/core/spans';
import { z } from 'zod';

/** Which groups each CPCV split tests, and how the splits join into backtest paths. */
export interface CombinatorialPlan {
  readonly nGroups: number;
  readonly nTestGroups: number;
  /** `testGroups[split]` lists the groups that the split tests. Splits are in lexicographic order. */
  readonly testGroups: number[][];
  /** `paths[path][group]` is the split whose predictions the path uses for that group. */
  readonly paths: number[][];
}

const DEFAULT_GROUPS = 6;

export const planSchema = z.strictObject({
  nGroups: z.int().min(2).optional().describe('The number of consecutive groups: 6, unless nPaths decides it'),
  nTestGroups: z.int().min(1).default(2).describe('The number of groups that each split tests'),
  nPaths: z.int().min(1).optional().describe('In place of nGroups: use the fewest groups that give this many paths'),
});

function binomial(n: number, k: number): number {
  let count = 1;
  for (let i = 1; i <= Math.min(k, n - k) && count < Infinity; i++) count = Math.round((count * (n - i + 1)) / i);
  return count;
}

function groupsForPaths(nPaths: number, nTestGroups: number): number {
  if (nTestGroups === 1 && nPaths > 1) {
    throw new AfmlError('bad-option', `Testing one group at a time gives one path, not ${nPaths}.`, {
      remedy: 'Set nTestGroups to 2 or more.',
      option: 'nPaths',
    });
  }
  let nGroups = nTestGroups + 1;
  while (binomial(nGroups - 1, nTestGroups - 1) < nPaths) checkSplitCount(binomial(++nGroups, nTestGroups), 1);
  return nGroups;
}

/** The number of groups that the options ask for, once they are known to make sense together. */
export function groupCount({ nGroups, nTestGroups, nPaths }: z.output<typeof planSchema>): number {
  if (nGroups !== undefined && nPaths !== undefined) {
    throw new AfmlError('bad-option', 'nGroups and nPaths both set the number of groups.', {
      remedy: 'Give only one of them.',
      option: 'nPaths',
    });
  }
  const count = nPaths === undefined ? (nGroups ?? DEFAULT_GROUPS) : groupsForPaths(nPaths, nTestGroups);
  if (nTestGroups >= count) {
    throw new AfmlError('bad-option', `Testing ${nTestGroups} of ${count} groups leaves none to train on.`, {
      remedy: 'Make nTestGroups smaller than nGroups.',
      option: 'nTestGroups',
    });
  }
  checkSplitCount(binomial(count, nTestGroups), nTestGroups);
  return count;
}

function combinations(n: number, k: number): number[][] {
  const all: number[][] = [];
  const current = Array.from({ length: k }, (_, i) => i);
  for (;;) {
    all.push([...current]);
    const movable = current.findLastIndex((group, i) => group < n - k + i);
    if (movable < 0) return all;
    current[movable]++;
    for (let i = movable + 1; i < k; i++) current[i] = current[i - 1] + 1;
  }
}

/**
 * The plan of combinatorial purged cross-validation (§12.4), which needs no data. N groups tested k at a time give
 * C(N, k) splits and C(N − 1, k − 1) paths; path j takes each group from the j-th split that tests it.
 *
 * @example combinatorialPlan({ nGroups: 4, nTestGroups: 2 }).paths; // [[0, 0, 1, 2], [1, 3, 3, 4], [2, 4, 5, 5]]
 */
export function combinatorialPlan(options: z.input<typeof planSchema> = {}): CombinatorialPlan {
  const parsed = parseOptions(planSchema, options, 'combinatorialPlan');
  const nGroups = groupCount(parsed);
  const testGroups = combinations(nGroups, parsed.nTestGroups);
  const splitsTesting = Array.from({ length: nGroups }, (): number[] => []);
  testGroups.forEach((groups, split) => groups.forEach((group) => splitsTesting[group].push(split)));
  const paths = splitsTesting[0].map((_, path) => splitsTesting.map((splits) => splits[path]));
  return { nGroups, nTestGroups: parsed.nTestGroups, testGroups, paths };
}
