import type { Numbers, Split } from '@afml/core';
import { mean, standardDeviation } from '@afml/core/stats';

export interface Estimate {
  readonly mean: number;
  /** Null when there is a single value, and so no spread to measure. */
  readonly standardError: number | null;
}

export function estimate(values: Numbers, independent: number = values.length): Estimate {
  return {
    mean: mean(values),
    standardError: values.length < 2 ? null : standardDeviation(values) / Math.sqrt(independent),
  };
}

/** Splits that test the same rows again, as CPCV's do, add no evidence: this many would test each row once. */
export function independentSplits(splits: readonly Split[], rows: number): number {
  const seen = new Uint8Array(rows);
  let tests = 0;
  for (const { test } of splits) {
    for (let i = 0; i < test.length; i++) seen[test[i]] = 1;
    tests += test.length;
  }
  return (splits.length * seen.reduce((count, flag) => count + flag, 0)) / tests;
}
