import { expect, it } from 'vitest';
import { accuracy } from './purging.js';

it('finds skill in overlapping noise with shuffled folds, and none with purged ones', () => {
  expect(accuracy.shuffled).toBeGreaterThan(0.75);
  expect(Math.abs(accuracy.purged - 0.5)).toBeLessThan(0.07);
});
