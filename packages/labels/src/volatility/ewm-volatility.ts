import { defineIndicator, type Numbers, parseOptions, toFloat64 } from '@afml/core';
import { z } from 'zod';
import { checkPrice } from '../prices.js';
import { addPrice, deviationOptions, type ReturnDeviation, returnDeviation } from './return-deviation.js';

const schema = z.strictObject(deviationOptions('bars'));
type Options = z.output<typeof schema>;
export type EwmVolatilityOptions = z.input<typeof schema>;

interface State {
  seen: number;
  deviation: ReturnDeviation;
}

const init = ({ span }: Options): State => ({ seen: 0, deviation: returnDeviation(span) });

function advance(state: State, prices: Float64Array, { minPeriods }: Options): Float64Array {
  const { deviation } = state;
  const volatility = new Float64Array(prices.length);
  for (let i = 0; i < prices.length; i++) {
    const warmingUp = Number.isNaN(prices[i]) && Number.isNaN(deviation.lastPrice);
    if (!warmingUp) checkPrice(prices[i], state.seen + i);
    volatility[i] = addPrice(deviation, prices[i], minPeriods);
  }
  state.seen += prices.length;
  return volatility;
}

/**
 * Volatility per bar: the exponentially weighted deviation of simple returns from one bar to the next (§3.3), with
 * pandas' adjusted weights and bias correction. Bars are taken by position, so equal times lose nothing.
 */
export function ewmVolatility(prices: Numbers, options?: EwmVolatilityOptions): Float64Array {
  const parsed = parseOptions(schema, options, 'ewmVolatility');
  return advance(init(parsed), toFloat64(prices), parsed);
}

/** {@link ewmVolatility} on the closes of each instrument. */
export const EwmVolatility = defineIndicator({
  id: 'ewm-volatility',
  version: 1,
  description: 'Exponentially weighted deviation of the returns from bar to bar',
  module: import.meta.url,
  schema,
  outputs: ({ span }) => [`ewmVolatility(${span})`],
  warmUp: ({ minPeriods }) => minPeriods,
  memory: ({ span, minPeriods }) => Math.max(Math.ceil(span), minPeriods),
  init,
  step: (state, { close }, options) => advance(state, close, options),
});
