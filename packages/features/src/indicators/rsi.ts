import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { delayState, difference } from '../window/delay.js';
import { WILDER_MEMORY, wilderState, wilderUpdate } from '../window/wilder.js';

/** Below this the averages are about to underflow, and their ratio would be rounding. */
const NO_MOVEMENT = 1e-290;

const strength = formula({
  name: 'rsi',
  options: { window: windowOption(14) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window,
  memory: ({ window }) => WILDER_MEMORY * window,
  init: () => ({ previous: delayState(1), gains: wilderState(), moves: wilderState() }),
  step({ previous, gains, moves }, [prices], { window }) {
    const result = difference(previous, prices);
    for (let i = 0; i < result.length; i++) {
      if (Number.isNaN(result[i])) continue;
      const gain = wilderUpdate(gains, Math.max(result[i], 0), window);
      const move = wilderUpdate(moves, Math.abs(result[i]), window);
      result[i] = move < NO_MOVEMENT ? 50 : 100 * (gain / move);
    }
    return [result];
  },
});

/**
 * Wilder's relative strength index, from 0 to 100: the share of recent movement that was upward.
 * It is 50 until the price first moves, and a later flat stretch leaves it where it was, or at 50 after some 700 windows.
 */
export function rsi(prices: Numbers, options: OptionsOf<typeof strength> = {}): Float64Array {
  return evaluate(strength, { prices }, options)[0];
}

/** {@link rsi} as an indicator, on the close by default. */
export const Rsi = defineIndicator({
  id: 'rsi',
  version: 1,
  description: "Wilder's relative strength index.",
  module: import.meta.url,
  ...onSeries(strength, 'close'),
});
