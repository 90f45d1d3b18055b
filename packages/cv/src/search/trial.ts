import { positionsWhere, takeRows, type Dataset, type Spec, type Split } from '@afml/core';
import { timeOrder, type TimeRange } from '@afml/core/spans';

/** What each out-of-sample event earned, before costs, at the time its label ended. Times ascend. */
export interface EventReturns {
  readonly time: Float64Array;
  readonly return: Float64Array;
}

/** One configuration that a search scored, as a trial ledger needs it. */
export interface SearchTrial {
  /** The estimator, with the candidate's parameters. */
  readonly spec: Spec;
  readonly cv: Spec;
  readonly scoring: Spec;
  /** The score on each split, and their mean. */
  readonly scores: number[];
  readonly mean: number;
  /** A hash of the dataset, by which a rerun is recognised. */
  readonly dataHash: string;
  /** From the earliest label start to the latest end. */
  readonly timeRange: TimeRange;
  /** Absent when the dataset has no returns. */
  readonly returns?: EventReturns;
}

export function timeRangeOf({ t0, t1 }: Dataset): TimeRange {
  return { from: t0.reduce((a, b) => Math.min(a, b)), to: t1.reduce((a, b) => Math.max(a, b)) };
}

/** Joins the splits' returns. An event that several splits test, as in CPCV, gets their mean. */
export function eventReturns(
  data: Dataset,
  splits: readonly Split[],
  bySplit: readonly (Float64Array | undefined)[],
): EventReturns | undefined {
  const totals = new Float64Array(data.rows);
  const counts = new Int32Array(data.rows);
  for (const [split, returns] of bySplit.entries()) {
    if (!returns) return undefined;
    splits[split].test.forEach((row, place) => {
      totals[row] += returns[place];
      counts[row]++;
    });
  }
  const tested = positionsWhere(data.rows, (row) => counts[row] > 0);
  const rows = takeRows(tested, timeOrder(takeRows(data.t1, tested)));
  return { time: takeRows(data.t1, rows), return: Float64Array.from(rows, (row) => totals[row] / counts[row]) };
}
