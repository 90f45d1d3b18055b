import { takeRows } from '@afml/core';
import { RowRole } from '@afml/core/spans';
import { foldsOf } from '../market/timeline.js';
import { combinatorialPurging, type Purging, walkForwardPurging } from './purging.js';
import type { TrialSetup } from './setup.js';

/** For each split, the `RowRole` of every label. Labels are in the order of `time`, when their bets opened. */
export interface SplitRoles {
  time: Float64Array;
  walkForward: Uint8Array[];
  combinatorial: Uint8Array[];
}

/** Which of a trial's labels each of its splits trains on, tests, purges and embargoes (§7.4, §12.4). */
export function splitRoles({ data, terms }: TrialSetup): SplitRoles {
  if (!data) return { time: new Float64Array(0), walkForward: [], combinatorial: [] };
  const forward = walkForwardPurging(data, terms);
  const rolesOf = ({ purger, splits }: Purging): Uint8Array[] =>
    splits.map((split) => takeRows(purger.roles(split), purger.order));
  const time = takeRows(data.t0, forward.purger.order);
  const folds = foldsOf(terms.timeline, terms.validation.nSplits);
  return {
    time,
    walkForward: rolesOf(forward).map((roles, fold) =>
      roles.map((role, place) => (time[place] < folds[fold].to ? role : RowRole.unused)),
    ),
    combinatorial: rolesOf(combinatorialPurging(data, terms)),
  };
}
