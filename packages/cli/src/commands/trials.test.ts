import { expect, test } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';

test('each declaration without a label adds to the count, and covers its last day to the end', () => {
  const cwd = scratchFolder();
  const declare = () => afml(['trials', 'declare', '--count', '5', '--to', '2024-03-01', '--json'], { cwd }).json();
  declare();
  const { total, trials } = declare();
  expect([total, trials[0].to]).toEqual([10, '2024-03-01T23:59:59.999Z']);
});
