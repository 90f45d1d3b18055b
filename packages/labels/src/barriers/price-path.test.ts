import { Random } from '@afml/core';
import { expect, it } from 'vitest';
import { PricePath } from './price-path.js';

it.each([
  [1, 0.01],
  [32, 0.01],
  [1024, 0.01],
  [1057, 0.01],
  [40_000, 0.001],
  [3000, 3],
])('finds the first touch among %d prices as a plain scan does, even on a barrier', (length, step) => {
  const random = new Random(length);
  let logPrice = 0;
  const prices = new Float64Array(length).map(() => Math.exp((logPrice += step * random.normal())));
  const path = new PricePath(prices, prices);
  for (let query = 0; query < 500; query++) {
    const from = random.int(length + 1);
    const to = from + random.int(length + 1 - from);
    const stop = from + random.int(to - from + 1);
    const range = prices.slice(from, stop + 1).sort();
    const lower = query % 3 === 0 ? -Infinity : (range.at(0) ?? 0);
    const upper = query % 4 === 0 ? Infinity : (range.at(-1) ?? 1);
    let expected = from;
    while (expected < to && prices[expected] > lower && prices[expected] < upper) expected++;
    expect(path.firstTouch(from, to, lower, upper)).toBe(expected);
  }
});
