import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { windowScores } from '../indicators/z-score.js';
import { momentsState } from '../window/moments.js';

const reversion = formula({
  name: 'bollingerReversion',
  options: {
    window: windowOption(20, 2),
    width: z.number().nonnegative().default(2).describe('Half the band, in deviations.'),
    hold: z.boolean().default(false).describe('Keep a call until the price is back at the average.'),
  },
  conflict: ({ window, width }) =>
    width < Math.sqrt(window - 1)
      ? undefined
      : `no price can lie more than ${width} deviations from the mean of a window of ${window}`,
  tags: ({ window, width, hold }) => (hold ? [window, width, 'hold'] : [window, width]),
  warmUp: ({ window }) => window - 1,
  memory: ({ window, hold }) => (hold ? Infinity : window),
  init: ({ window }) => ({ moments: momentsState(window), call: 0 }),
  step(state, [prices], { width, hold }) {
    const calls = windowScores(state.moments, prices, 0);
    for (let i = 0; i < calls.length; i++) {
      const score = calls[i];
      if (Number.isNaN(score)) continue;
      if (Math.abs(score) > width) state.call = -Math.sign(score);
      else if (!hold || score * state.call >= 0) state.call = 0;
      calls[i] = state.call;
    }
    return [calls];
  },
});

/**
 * A reversion rule: −1 above the upper Bollinger band, +1 below the lower one, and 0 between them or on a flat window.
 * The bands lie `width` population deviations from the simple average of a window that includes the price.
 */
export function bollingerReversion(prices: Numbers, options: OptionsOf<typeof reversion> = {}): Float64Array {
  return evaluate(reversion, { prices }, options)[0];
}

/** {@link bollingerReversion} as an indicator, on the close by default. */
export const BollingerReversion = defineIndicator({
  id: 'bollinger-reversion',
  version: 1,
  description: 'A reversion rule: short above the upper Bollinger band, long below the lower one.',
  module: import.meta.url,
  ...onSeries(reversion, 'close'),
});
