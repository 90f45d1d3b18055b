import { componentOption, defineTransformer, type Fitted, Frame } from '@afml/core';
import { z } from 'zod';

/**
 * Fits and applies a transformer to the named columns only. Its outputs come first, then the other columns. For
 * several transformers, put several of these in a pipeline.
 *
 * @example new ColumnTransformer({ transformer: new StandardScaler(), columns: ['momentum', 'volatility'] })
 */
export const ColumnTransformer = defineTransformer({
  id: 'column-transformer',
  version: 1,
  description: 'A transformer applied to chosen columns',
  module: import.meta.url,
  schema: z.strictObject({
    transformer: componentOption('transformer').describe('The transformer, which may be a pipeline'),
    columns: z.array(z.string()).min(1).describe('The names of the columns that it sees'),
    remainder: z.enum(['passthrough', 'drop']).default('passthrough').describe('What becomes of the other columns'),
  }),
  estimateMs: (rows, _features, { transformer, columns }) => transformer.estimateMs(rows, columns.length),
  fit: (data, { transformer, columns }): Fitted => transformer.fit(data.withFeatures(data.X.select(columns))).fitted,
  transform(fitted, X, { transformer, columns, remainder }) {
    const made = transformer.restore(fitted).transform(X);
    const rest = X.select(remainder === 'drop' ? [] : X.names.filter((name) => !columns.includes(name)));
    return new Frame([...made.names, ...rest.names], [...made.columns, ...rest.columns], X.rows);
  },
});
