import { AfmlError, type Dataset } from '@afml/core';
import { purge, timeOrder } from '@afml/core/spans';
import type { Options } from './options.js';

export interface Holdout {
  train: Int32Array;
  validation: Int32Array;
}

/**
 * Rows of positive weight, in time order. The latest are held out for early stopping, and a row trains only if its label
 * ended before the first of those began (§7.4). A random holdout would overlap the training labels and reward memorising.
 */
export function holdOut(data: Dataset, { earlyStopping, validationFraction }: Options): Holdout {
  const weight = data.sampleWeights();
  const counts = (row: number): boolean => weight[row] > 0;
  const order = timeOrder(data.t0).filter(counts);
  if (!earlyStopping) return { train: order, validation: new Int32Array(0) };

  const from = data.t0[order[order.length - Math.ceil(order.length * validationFraction)]];
  const train = purge(data, [{ from, to: Infinity }], { embargo: 0 }).filter(counts);
  if (train.length > 0) return { train, validation: order.filter((row) => data.t0[row] >= from) };
  throw new AfmlError(
    'not-enough-data',
    `Of ${order.length} labels, none ends before those held out for early stopping begin`,
    {
      plugin: '@afml/plugin-tfjs',
      remedy: 'Use more data, a shorter horizon or a smaller validationFraction, or set earlyStopping to false',
    },
  );
}
