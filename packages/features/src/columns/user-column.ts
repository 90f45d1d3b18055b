import { AfmlError, defineIndicator, isTypedArray, type Bars } from '@afml/core';
import { z } from 'zod';

/**
 * Reads a column that you put on the bars yourself: `{ ...bars, sentiment }`. Unlike `KnownColumns` it takes new values
 * as they arrive in a live stream, and it trusts you that each was known when its bar closed.
 */
export const UserColumn = defineIndicator({
  id: 'user-column',
  version: 1,
  description: 'A column that you added to the bars.',
  module: import.meta.url,
  schema: z.strictObject({ column: z.string().min(1).describe('Its name on the bars.') }),
  outputs: ({ column }) => [column],
  init: () => null,
  step(_state, chunk, { column }) {
    const values: unknown = chunk[column as keyof Bars];
    if (isTypedArray(values) && values.length === chunk.close.length) return new Float64Array(values);
    throw new AfmlError('bad-input', 'user-column needs this column for every bar, and these bars do not have it.', {
      column,
      remedy: 'Add it to the bars as a Float64Array, or join it by time with known-columns.',
    });
  },
});
