import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { logPrices } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { delayState, difference } from '../window/delay.js';

const periodReturns = formula({
  name: 'returns',
  options: {
    lag: bars(1).default(1).describe('Bars over which the return is taken.'),
    kind: z.enum(['log', 'simple']).default('log').describe('Log or simple returns.'),
  },
  tags: ({ lag, kind }) => (kind === 'log' ? [lag] : [lag, kind]),
  warmUp: ({ lag }) => lag,
  init: ({ lag }) => delayState(lag),
  step(state, [prices], { kind }) {
    const changes = difference(state, logPrices('returns', prices));
    return [kind === 'log' ? changes : changes.map(Math.expm1)];
  },
});

/** The return of each price over the one `lag` positions earlier. Prices must be positive. */
export function returns(prices: Numbers, options: OptionsOf<typeof periodReturns> = {}): Float64Array {
  return evaluate(periodReturns, { prices }, options)[0];
}

/** {@link returns} as an indicator, on the close by default. */
export const Returns = defineIndicator({
  id: 'returns',
  version: 1,
  description: 'Log or simple returns.',
  module: import.meta.url,
  ...onSeries(periodReturns, 'close'),
});

/** What indicators of returns read unless they are given another series. */
export const LOG_RETURNS = new Returns();
