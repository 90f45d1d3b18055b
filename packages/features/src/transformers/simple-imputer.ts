import { defineTransformer, Frame } from '@afml/core';
import { mean, median } from '@afml/core/stats';
import { z } from 'zod';
import { present } from './present.js';

/** The smallest of the commonest values. */
function mode(values: Float64Array): number {
  const sorted = values.toSorted();
  let best = 0;
  let bestCount = 0;
  for (let from = 0, to = 1; from < sorted.length; to++) {
    if (sorted[to] === sorted[from]) continue;
    if (to - from > bestCount) [best, bestCount] = [from, to - from];
    from = to;
  }
  return sorted[best];
}

const STATISTICS = { mean, median, mostFrequent: mode };

/**
 * Replaces missing values by a statistic of the training rows. A column with no value at all gets `fillValue`, where
 * scikit-learn drops it, so that every fold has the same columns.
 */
export const SimpleImputer = defineTransformer({
  id: 'simple-imputer',
  version: 1,
  description: 'Fills missing values with a statistic of the training rows.',
  module: import.meta.url,
  schema: z.strictObject({
    strategy: z.enum(['mean', 'median', 'mostFrequent', 'constant']).default('mean').describe('What fills a gap.'),
    fillValue: z.number().default(0).describe('The constant, which also fills a column that has no value at all.'),
    addIndicator: z.boolean().default(false).describe('Add a 0/1 column for each feature that had gaps in training.'),
  }),
  fit: ({ X }, { strategy, fillValue, addIndicator }) => ({
    statistics: Float64Array.from(X.columns.map(present), (values) =>
      strategy === 'constant' || values.length === 0 ? fillValue : STATISTICS[strategy](values),
    ),
    flagged: addIndicator ? X.names.filter((name) => X.column(name).includes(NaN)) : [],
  }),
  transform({ statistics, flagged }, X) {
    const filled = X.columns.map((column, j) => column.map((value) => (Number.isNaN(value) ? statistics[j] : value)));
    const flags = flagged.map((name) => X.column(name).map((value) => Number(Number.isNaN(value))));
    return new Frame([...X.names, ...flagged.map((name) => `${name}_missing`)], [...filled, ...flags], X.rows);
  },
  details: ({ statistics }) => ({ statistics }),
});
