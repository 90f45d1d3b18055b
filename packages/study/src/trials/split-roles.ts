import { Purger, RowRole } from '@afml/core/spans';
import { combinatorialPlan } from '@afml/cv';
import { foldsOf } from '../market/timeline.js';
import type { TrialSetup } from './setup.js';

/** For each split, the `RowRole` of every label. Labels are in the order of `time`, when their bets opened. */
export interface SplitRoles {
  time: Float64Array;
  walkForward: Uint8Array[];
  combinatorial: Uint8Array[];
}

/** Which of a trial's labels each of its splits trains on, tests, purges and embargoes (§7.4, §12.4). */
export function splitRoles({ data, terms: { timeline, validation } }: TrialSetup): SplitRoles {
  if (!data) return { time: new Float64Array(0), walkForward: [], combinatorial: [] };
  const { nSplits, nGroups, nTestGroups, embargo } = validation;
  const forward = new Purger(data, 0);
  const combinatorial = new Purger(data, embargo);
  const inTimeOrder = (roles: Uint8Array): Uint8Array => Uint8Array.from(forward.order, (row) => roles[row]);
  const time = Float64Array.from(forward.order, (row) => data.t0[row]);
  const groups = foldsOf(timeline, nGroups).map((group) => combinatorial.exclusion(group));
  return {
    time,
    walkForward: foldsOf(timeline, nSplits).map(({ from, to }) =>
      inTimeOrder(forward.roles([forward.exclusion({ from, to: Infinity })])).map((role, place) =>
        time[place] < to ? role : RowRole.unused,
      ),
    ),
    combinatorial: combinatorialPlan({ nGroups, nTestGroups }).testGroups.map((tested) =>
      inTimeOrder(combinatorial.roles(Array.from(tested, (group) => groups[group]))),
    ),
  };
}
