import { type Dataset, type Frame, frame, type ModelContext, type RunOptions } from '@afml/core';
import { averageCorrelation, type EnsembleDetails } from '../ensemble/member-correlation.js';
import { gainShares } from '../trees/importances.js';
import { sumTrees } from '../trees/predict.js';
import { estimateForestMs, type Forest, type ForestSettings, growForest, growForestAsync } from './grow-forest.js';

export interface ForestDetails extends EnsembleDetails {
  /** The number of draws in each tree's bag. */
  bagSize: number;
}

interface ForestMethods<Options> {
  missingValues: true;
  estimateMs(rows: number, features: number, options: Options): number;
  fit(data: Dataset, options: Options): Forest;
  fitAsync(data: Dataset, options: Options, run: RunOptions): Promise<Forest>;
  importances(forest: Forest): Float64Array[];
}

/** The parts of a definition that all trees and forests share. `fixed` supplies the settings that are not options. */
export function forestMethods<Fixed extends Partial<ForestSettings>>(
  fixed: Fixed,
): ForestMethods<Omit<ForestSettings, keyof Fixed>> {
  const settings = (options: Omit<ForestSettings, keyof Fixed>): ForestSettings =>
    ({ ...options, ...fixed }) as ForestSettings;
  return {
    missingValues: true,
    estimateMs: (rows, features, options) => estimateForestMs(rows, features, settings(options)),
    fit: (data, options) => growForest(data, settings(options)),
    fitAsync: (data, options, run) => growForestAsync(data, settings(options), run),
    importances: ({ trees }) => trees.map((tree) => gainShares([tree])),
  };
}

export const REGRESSION = { criterion: 'squaredError', classWeight: 'none' } as const;

function averageTrees({ trees }: Forest, X: Frame): Float64Array[] {
  const sums = sumTrees(trees, X.columns, X.rows);
  for (const sum of sums) for (let row = 0; row < sum.length; row++) sum[row] /= trees.length;
  return sums;
}

export function predictValues(forest: Forest, X: Frame): Float64Array {
  return averageTrees(forest, X)[0];
}

/** With one or two classes, trees hold only the share of the second. */
export function predictShares(forest: Forest, X: Frame, { classes }: ModelContext<unknown>): Float64Array[] {
  const shares = averageTrees(forest, X);
  if (classes.length > 2) return shares;
  const [second] = shares;
  const first = new Float64Array(X.rows);
  for (let row = 0; row < first.length; row++) first[row] = 1 - second[row];
  return [first, second].slice(0, classes.length);
}

export function forestDetails({ trees, bagSize }: Forest, { features }: ModelContext<unknown>): ForestDetails {
  return {
    bagSize,
    memberCorrelation(given) {
      const X = frame(given).select(features);
      return averageCorrelation(trees, (tree) => sumTrees([tree], X.columns, X.rows));
    },
  };
}
