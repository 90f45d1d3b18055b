import { type Dataset, defineTask, type Fitted, type RunOptions, runTasks } from '@afml/core';
import { type Embargo, type Fold, purgedFolds, purgedFoldsSchema } from '@afml/core/spans';
import { outputsOf, type Predictor } from './members.js';

export const foldOptions = purgedFoldsSchema.shape;

export interface FoldOptions {
  nSplits: number;
  embargo: Embargo;
}

const DEFAULT_FOLDS = purgedFoldsSchema.parse({});

/** For composites that need folds only sometimes, so that they can refuse fold options which would do nothing. */
export const hasDefaultFolds = ({ nSplits, embargo }: FoldOptions): boolean =>
  nSplits === DEFAULT_FOLDS.nSplits && embargo === DEFAULT_FOLDS.embargo;

/** An estimator fitted on all the rows, and its outputs for each row from a fit that was purged of that row. */
export interface CrossFit {
  fitted: Fitted;
  outputs: Float64Array[];
}

interface Shared {
  data: Dataset;
  estimators: readonly Predictor[];
  folds: Fold[];
}

/** Fold number `folds.length` is the fit on all the rows. */
interface Input {
  estimator: number;
  fold: number;
}

type Output = Fitted | readonly Float64Array[];

function fitFold({ data, estimators, folds }: Shared, { estimator, fold }: Input): Output {
  if (fold === folds.length) return estimators[estimator].fit(data).fitted;
  return outputsOf(estimators[estimator].fit(data.take(folds[fold].train)), data.X.take(folds[fold].test));
}

export const crossFitTask = defineTask({ id: 'cross-fit', module: import.meta.url, run: fitFold });

function plan(
  data: Dataset,
  estimators: readonly Predictor[],
  options: FoldOptions,
): { shared: Shared; inputs: Input[] } {
  const folds = purgedFolds(data, { nSplits: options.nSplits, embargo: options.embargo });
  const inputs = estimators.flatMap((_, estimator) =>
    Array.from({ length: folds.length + 1 }, (_, fold) => ({ estimator, fold })),
  );
  return { shared: { data, estimators, folds }, inputs };
}

function assemble({ data, estimators, folds }: Shared, results: Output[]): CrossFit[] {
  return estimators.map((_, estimator) => {
    const first = estimator * (folds.length + 1);
    const parts = results.slice(first, first + folds.length) as Float64Array[][];
    const outputs = parts[0].map((_, k) => {
      const output = new Float64Array(data.rows);
      folds.forEach(({ test }, fold) => test.forEach((row, i) => (output[row] = parts[fold][k][i])));
      return output;
    });
    return { fitted: results[first + folds.length] as Fitted, outputs };
  });
}

export function estimateCrossFitMs(
  rows: number,
  features: number,
  estimators: readonly Predictor[],
  { nSplits }: FoldOptions,
): number {
  return estimators.reduce((total, estimator) => total + nSplits * estimator.estimateMs(rows, features), 0);
}

export function crossFit(data: Dataset, estimators: readonly Predictor[], options: FoldOptions): CrossFit[] {
  const { shared, inputs } = plan(data, estimators, options);
  return assemble(
    shared,
    inputs.map((input) => fitFold(shared, input)),
  );
}

export async function crossFitAsync(
  data: Dataset,
  estimators: readonly Predictor[],
  options: FoldOptions,
  run: RunOptions,
): Promise<CrossFit[]> {
  const { shared, inputs } = plan(data, estimators, options);
  const estimatedMs = estimateCrossFitMs(data.rows, data.X.names.length, estimators, options);
  return assemble(shared, await runTasks(crossFitTask, { shared, inputs, estimatedMs }, run));
}
