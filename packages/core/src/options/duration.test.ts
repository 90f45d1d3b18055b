import fc from 'fast-check';
import { expect, test } from 'vitest';
import { durationSchema, isAfmlError, parseDuration } from '../index.js';

test('any text is a finite duration that the schema accepts, or is refused by both', () => {
  const pieces = fc.constantFrom(
    ...'0 1 25 999999999999999 . , - + e ms s m min h d w M D Infinity'.split(' '),
    ' ',
    '\n',
  );
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, maxLength: 4 }));
  let accepted = 0;
  fc.assert(
    fc.property(texts, (text) => {
      const { success } = durationSchema.safeParse(text);
      try {
        const milliseconds = parseDuration(text);
        accepted++;
        return success && Number.isFinite(milliseconds) && milliseconds >= 0;
      } catch (error) {
        return !success && isAfmlError(error);
      }
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(accepted).toBeGreaterThan(10);
});
