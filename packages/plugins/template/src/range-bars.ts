import { defineBars } from '@afml/core';
import { z } from 'zod';

/** Closes a bar on the trade that takes its high and low a given fraction apart. */
export const RangeBars = defineBars({
  id: 'my-plugin/range-bars',
  version: 1,
  description: 'Bars that close when their range reaches a fraction of the price',
  schema: z.strictObject({
    range: z.number().positive().default(0.003).describe('The high less the low, as a fraction of the low'),
  }),
  // State is plain data, so afml can snapshot it and keep one for each instrument.
  init: () => ({ high: -Infinity, low: Infinity }),
  nextClose(state, { price }, from, to, { range }) {
    for (let row = from; row < to; row++) {
      state.high = Math.max(state.high, price[row]);
      state.low = Math.min(state.low, price[row]);
      if (state.high - state.low < range * Math.abs(state.low)) continue;
      state.high = -Infinity;
      state.low = Infinity;
      return row + 1;
    }
    return -1;
  },
});
