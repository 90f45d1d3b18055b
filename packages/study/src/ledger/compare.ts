import { finiteOrNull } from '@afml/core';
import type { Json } from '@afml/core';
import { correlation } from '@afml/core/stats';
import { sumOnGrid } from '../market/timeline.js';
import type { StoredTrial } from './records.js';

export interface TrialComparison {
  /** Each setting that is not the same in all, with one value for each trial. */
  differences: { path: string; values: Json[] }[];
  /** Between each pair's returns, over the time that they share. Null if there is none. */
  correlation: (number | null)[][];
}

function leaves(value: Json | undefined, path: string[] = []): [string, Json][] {
  if (typeof value !== 'object' || value === null) return [[path.join('.'), value ?? null]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, key === 'options' ? path : [...path, key]));
}

function correlate(a: StoredTrial, b: StoredTrial): number | null {
  if (!a.time || !a.returns || !b.time || !b.returns) return null;
  const from = Math.max(a.time[0], b.time[0]);
  const to = Math.min(a.time[a.time.length - 1], b.time[b.time.length - 1]);
  const [coarser] = [a.time, b.time]
    .map((time) => time.filter((moment) => moment >= from && moment <= to))
    .sort((x, y) => x.length - y.length);
  return finiteOrNull(
    correlation(sumOnGrid(a.time, a.returns, coarser, from), sumOnGrid(b.time, b.returns, coarser, from)),
  );
}

export function compareTrials(trials: readonly StoredTrial[]): TrialComparison {
  const settings = trials.map(({ spec }) => new Map(spec ? leaves(spec) : []));
  const paths = [...new Set(settings.flatMap((each) => [...each.keys()]))];
  return {
    differences: paths
      .map((path) => ({ path, values: settings.map((each) => each.get(path) ?? null) }))
      .filter(({ values }) => new Set(values).size > 1),
    correlation: trials.map((a) => trials.map((b) => correlate(a, b))),
  };
}
