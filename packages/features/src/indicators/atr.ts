import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { requirePositive, requireRange } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { delay, delayState } from '../window/delay.js';
import { WILDER_MEMORY, wilderState, wilderUpdate } from '../window/wilder.js';

const trueRange = formula({
  name: 'atr',
  options: {
    window: windowOption(14),
    relative: z
      .boolean()
      .default(false)
      .describe('Divide by the close, so that the value compares across price levels.'),
  },
  tags: ({ window, relative }) => (relative ? [window, 'relative'] : [window]),
  warmUp: ({ window }) => window - 1,
  memory: ({ window }) => WILDER_MEMORY * window,
  init: () => ({ previous: delayState(1), ranges: wilderState() }),
  step({ previous, ranges }, [high, low, close], { window, relative }) {
    requireRange('atr', high, low);
    if (relative) requirePositive('atr', close);
    const result = delay(previous, close);
    for (let i = 0; i < result.length; i++) {
      const before = Number.isNaN(result[i]) ? low[i] : result[i];
      const average = wilderUpdate(ranges, Math.max(high[i], before) - Math.min(low[i], before), window);
      result[i] = relative ? average / close[i] : average;
    }
    return [result];
  },
});

/** Wilder's average true range: each bar's range, stretched to reach the previous close. A flat stretch decays to 0. */
export function atr(
  { high, low, close }: { high?: Numbers; low?: Numbers; close: Numbers },
  options: OptionsOf<typeof trueRange> = {},
): Float64Array {
  return evaluate(trueRange, { high, low, close }, options)[0];
}

/** {@link atr} as an indicator. */
export const Atr = defineIndicator({
  id: 'atr',
  version: 1,
  description: "Wilder's average true range.",
  module: import.meta.url,
  ...onInputs(trueRange, {}),
  inputs: () => ['high', 'low', 'close'],
});
