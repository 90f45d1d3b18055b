import type { Dataset } from '@afml/core';
import { type Exclusion, Purger } from '@afml/core/spans';
import { combinatorialPlan } from '@afml/cv';
import { foldsOf } from '../market/timeline.js';
import type { Terms } from './setup.js';

/** What each split keeps out of training. */
export interface Purging {
  purger: Purger;
  splits: Exclusion[][];
}

/** A walk-forward fold excludes every label that had not ended when it began. */
export function walkForwardPurging(data: Dataset, { timeline, validation }: Terms): Purging {
  const purger = new Purger(data, 0);
  return {
    purger,
    splits: foldsOf(timeline, validation.nSplits).map(({ from }) => [purger.exclusion({ from, to: Infinity })]),
  };
}

export function combinatorialPurging(
  data: Dataset,
  { timeline, validation: { nGroups, nTestGroups, embargo } }: Terms,
): Purging {
  const purger = new Purger(data, embargo);
  const groups = foldsOf(timeline, nGroups).map((group) => purger.exclusion(group));
  const { testGroups } = combinatorialPlan({ nGroups, nTestGroups });
  return { purger, splits: testGroups.map((tested) => Array.from(tested, (group) => groups[group])) };
}
