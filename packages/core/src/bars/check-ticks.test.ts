import { expect, test } from 'vitest';
import { checkTicks } from './check-ticks.js';

test.each(['side', 'instrument'])('a plain array as %s is refused with a remedy', (column) => {
  const one = Float64Array.of(1);
  expect(() => checkTicks({ time: one, price: one, size: one, [column]: [0] })).toThrow('toTicks');
});
