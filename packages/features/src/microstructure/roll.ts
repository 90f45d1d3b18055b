import { defineIndicator, type Numbers } from '@afml/core';
import { rollSpreadFromCovariance } from '@afml/core/stats';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { covarianceState, windowCovariance } from '../window/covariance.js';
import { delay, delayState, difference } from '../window/delay.js';

const roll = formula({
  name: 'rollSpread',
  options: { window: windowOption(50, 2) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window + 1,
  init: ({ window }) => ({ price: delayState(1), change: delayState(1), pairs: covarianceState(window) }),
  step(state, [prices]) {
    const changes = difference(state.price, prices);
    return [
      windowCovariance(state.pairs, changes, delay(state.change, changes), 'covariance').map(rollSpreadFromCovariance),
    ];
  },
});

/**
 * Roll's full spread (§19.3.2), 2·√(−c), from the covariance c of the last `window` changes with those before them.
 * It is in the series' units, so log prices give a relative spread. It is 0 where c is not negative, as on a flat window.
 */
export function rollSpread(prices: Numbers, options: OptionsOf<typeof roll> = {}): Float64Array {
  return evaluate(roll, { prices }, options)[0];
}

/** {@link rollSpread} as an indicator, on the log close by default. */
export const RollSpread = defineIndicator({
  id: 'roll-spread',
  version: 1,
  description: 'The spread implied by the bounce between bid and ask.',
  module: import.meta.url,
  ...onSeries(roll, 'logClose'),
});
