import { defineIndicator } from '@afml/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { dailyBars, smallStudy, study, trendingTicks } from './fixtures/studies.js';

const Move = defineIndicator({
  id: 'move',
  version: 1,
  schema: z.strictObject({ from: z.int(), to: z.int() }),
  outputs: () => ['move'],
  init: () => null,
  step: (_, { close }, { from, to }) =>
    close.map((price, row) => (close[row + to] ?? price) - (close[row + from] ?? price)),
});
const trading = (options) => ({ ...smallStudy, model: null, primary: new Move(options) });

test('an edge that comes from the user’s own look-ahead is refused, and an honest one stands', async () => {
  await expect(study(trading({ from: 0, to: 3 }), { bars: dailyBars() })).rejects.toThrow(/"primary".*looks ahead/);
  expect((await study(trading({ from: -5, to: 0 }), { ticks: trendingTicks() })).result.verdict).toBe('edge');
});
