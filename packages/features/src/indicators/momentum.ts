import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { logPrices } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { sumState, windowSum } from '../window/blocks.js';
import { delayState, difference } from '../window/delay.js';

const trend = formula({
  name: 'momentum',
  options: {
    window: windowOption(20),
    normalize: z.boolean().default(false).describe("Divide by the root of the window's summed squared returns."),
  },
  tags: ({ window, normalize }) => (normalize ? [window, 'normalized'] : [window]),
  warmUp: ({ window }) => window,
  init: ({ window }) => ({ start: delayState(window), previous: delayState(1), squares: sumState(window) }),
  step(state, [prices], { normalize }) {
    const logs = logPrices('momentum', prices);
    const moves = difference(state.start, logs);
    if (!normalize) return [moves];
    const squares = difference(state.previous, logs);
    for (let i = 0; i < squares.length; i++) squares[i] *= squares[i];
    const variation = windowSum(state.squares, squares);
    for (let i = 0; i < moves.length; i++) if (variation[i] > 0) moves[i] /= Math.sqrt(variation[i]);
    return [moves];
  },
});

/**
 * The log return over the last `window` bars. With `normalize` it is in units of that window's realised volatility,
 * so about standard normal on a random walk. A flat window gives 0.
 */
export function momentum(prices: Numbers, options: OptionsOf<typeof trend> = {}): Float64Array {
  return evaluate(trend, { prices }, options)[0];
}

/** {@link momentum} as an indicator, on the close by default. */
export const Momentum = defineIndicator({
  id: 'momentum',
  version: 1,
  description: 'The log return over a window.',
  module: import.meta.url,
  ...onSeries(trend, 'close'),
});
