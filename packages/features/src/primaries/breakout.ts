import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { maximumState, windowMaximum } from '../window/blocks.js';
import { delay, delayState } from '../window/delay.js';

const channel = formula({
  name: 'breakout',
  options: {
    window: windowOption(20),
    hold: z.boolean().default(false).describe('Keep a call until the opposite breakout.'),
  },
  tags: ({ window, hold }) => (hold ? [window, 'hold'] : [window]),
  warmUp: ({ window }) => window,
  memory: ({ window, hold }) => (hold ? Infinity : window + 1),
  init: ({ window }) => ({ previous: delayState(1), highs: maximumState(window), lows: maximumState(window), call: 0 }),
  step(state, [prices], { hold }) {
    const calls = delay(state.previous, prices);
    const highest = windowMaximum(state.highs, calls, 1);
    const negatedLowest = windowMaximum(state.lows, calls, -1);
    for (let i = 0; i < calls.length; i++) {
      const side = Number(prices[i] > highest[i]) - Number(-prices[i] > negatedLowest[i]);
      if (side !== 0 || !hold) state.call = side;
      calls[i] = Number.isNaN(highest[i]) ? NaN : state.call;
    }
    return [calls];
  },
});

/** A trend rule: +1 above all of the previous `window` prices, −1 below them all, and otherwise 0. */
export function breakout(prices: Numbers, options: OptionsOf<typeof channel> = {}): Float64Array {
  return evaluate(channel, { prices }, options)[0];
}

/** {@link breakout} as an indicator, on the close by default. */
export const Breakout = defineIndicator({
  id: 'breakout',
  version: 1,
  description: 'A trend rule: long at a new high of the window, short at a new low.',
  module: import.meta.url,
  ...onSeries(channel, 'close'),
});
