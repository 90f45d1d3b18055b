import { AfmlError, defineTransformer } from '@afml/core';
import { z } from 'zod';

const names = z.array(z.string()).min(1).optional();

/** Keeps the named features in the order given, or drops the named ones. An unknown name is an error. */
export const ColumnSelector = defineTransformer({
  id: 'column-selector',
  version: 1,
  description: 'Keeps or drops features by name.',
  module: import.meta.url,
  schema: z
    .strictObject({
      keep: names.describe('The features to keep, in order.'),
      drop: names.describe('The features to drop.'),
    })
    .refine(({ keep, drop }) => !keep !== !drop, { error: 'give either keep or drop' }),
  fit({ X }, { keep, drop = [] }) {
    const named = X.select(keep ?? drop);
    const selected = keep ?? X.names.filter((name) => !named.has(name));
    if (selected.length > 0) return selected;
    throw new AfmlError('bad-option', 'column-selector would drop every feature.', {
      option: 'drop',
      remedy: 'Keep at least one.',
    });
  },
  transform: (selected, X) => X.select(selected),
});
