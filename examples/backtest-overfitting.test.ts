import { expect, it } from 'vitest';
import { dsr, psr } from './backtest-overfitting.js';

it('finds that the best rule on a random walk looks good until the other trials are counted', () => {
  expect(psr).toBeGreaterThan(0.8);
  expect(dsr).toBeLessThan(0.6);
});
