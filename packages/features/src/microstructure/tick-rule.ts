import { defineIndicator, type Numbers } from '@afml/core';
import { tickRule as sidesByTickRule, tickRuleState } from '@afml/core/stats';
import { evaluate, formula } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';

const rule = formula({
  name: 'tickRule',
  options: {},
  tags: () => [],
  warmUp: () => 0,
  init: tickRuleState,
  step: (state, [prices]) => [new Float64Array(sidesByTickRule(prices, state))],
});

/** The aggressor's side (§19.3.1): +1 after a rise, −1 after a fall, the last side when the price repeats, 0 at first. */
export function tickRule(prices: Numbers): Float64Array {
  return evaluate(rule, { prices }, {})[0];
}

/** {@link tickRule} as an indicator, on the close by default. */
export const TickRule = defineIndicator({
  id: 'tick-rule',
  version: 1,
  description: 'The sign of the last price change.',
  module: import.meta.url,
  ...onSeries(rule, 'close'),
});
