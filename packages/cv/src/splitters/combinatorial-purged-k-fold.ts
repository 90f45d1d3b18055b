import { concatRows, defineSplitter, requireDataset, type Dataset } from '@afml/core';
import { checkSplitCount, checkTrainingRows, embargoSchema, Purger, type Exclusion } from '@afml/core/spans';
import type { z } from 'zod';
import { combinatorialPlan, groupCount, planSchema, type CombinatorialPlan } from './combinatorial-plan.js';

const schema = planSchema.extend({ embargo: embargoSchema });
type Options = z.output<typeof schema>;

/** One stretch of a backtest path: a group's rows, and the split whose model predicts them. */
export interface PathSegment {
  readonly group: number;
  readonly split: number;
  readonly rows: Int32Array;
}

function planOf({ embargo, ...options }: Options): CombinatorialPlan {
  return combinatorialPlan(options);
}

/** Gives `describe` the exclusions of each split. Each group is purged once, whatever splits it joins. */
function mapSplits<Result>(
  data: Dataset,
  options: Options,
  describe: (purger: Purger, exclusions: Exclusion[]) => Result,
): Result[] {
  const { nGroups, testGroups } = planOf(options);
  checkSplitCount(testGroups.length, data.rows);
  const purger = new Purger(data, options.embargo);
  const exclusions = purger.groups(nGroups).map((rows) => purger.exclusion(rows));
  return testGroups.map((groups) =>
    describe(
      purger,
      groups.map((group) => exclusions[group]),
    ),
  );
}

/**
 * Combinatorial purged cross-validation (§12.4). Every choice of `nTestGroups` out of `nGroups` consecutive groups is a
 * split, and each test group is purged and embargoed on its own. The splits' predictions join into several complete
 * backtest paths. Give `nPaths` in place of `nGroups` to get at least that many.
 */
export class CombinatorialPurgedKFold extends defineSplitter({
  id: 'combinatorial-purged-k-fold',
  version: 1,
  description: 'Every combination of test groups, purged, forming several backtest paths',
  module: import.meta.url,
  schema,
  split(data, options) {
    const splits = mapSplits(data, options, (purger, exclusions) => ({
      train: purger.train(exclusions),
      test: concatRows(exclusions.map(({ test }) => test)),
    }));
    checkTrainingRows(splits);
    return splits;
  },
}) {
  constructor(options?: z.input<typeof schema>) {
    super(options);
    groupCount(this.options);
  }

  get plan(): CombinatorialPlan {
    return planOf(this.options);
  }

  /** Each path as its segments in time order. A path covers every row once. */
  paths(data: Dataset): PathSegment[][] {
    const { nGroups, paths } = this.plan;
    const groups = new Purger(requireDataset(data, this.id), 0).groups(nGroups);
    return paths.map((splits) => splits.map((split, group) => ({ group, split, rows: groups[group] })));
  }

  /** For each split, the `RowRole` of every row. */
  roles(data: Dataset): Uint8Array[] {
    return mapSplits(requireDataset(data, this.id), this.options, (purger, exclusions) => purger.roles(exclusions));
  }
}
