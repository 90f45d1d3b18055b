import { type Bars, defineIndicator } from '@afml/core';
import { ewmState, ewmUpdate } from '@afml/core/stats';
import { z } from 'zod';
import { checkRange } from '../prices.js';

const schema = z.strictObject({
  span: z.number().min(1).default(100).describe('The span of the exponential weights, in bars'),
});
export type HighLowVolatilityOptions = z.input<typeof schema>;

/** {@link highLowVolatility} as a component. */
export const HighLowVolatility = defineIndicator({
  id: 'high-low-volatility',
  version: 1,
  description: "Volatility per bar from the exponentially weighted range of the bars' prices",
  module: import.meta.url,
  schema,
  outputs: ({ span }) => [`highLowVolatility(${span})`],
  inputs: () => ['high', 'low'],
  memory: ({ span }) => Math.ceil(span),
  init: ({ span }) => ewmState({ span }),
  step: (squaredRanges, _bars, _options, [highs, lows]) =>
    highs.map((high, i) => {
      checkRange(high, lows[i], squaredRanges.count);
      return Math.sqrt(ewmUpdate(squaredRanges, Math.log(high / lows[i]) ** 2) / (4 * Math.LN2));
    }),
});

/**
 * Volatility per bar by Parkinson's estimator (§19.3.3), √(mean of log(high / low)² / (4 ln 2)), with exponential
 * weights. It settles faster than an estimate from closes, but does not see the gaps between bars.
 */
export function highLowVolatility(bars: Bars, options?: HighLowVolatilityOptions): Float64Array {
  return new HighLowVolatility(options).stream().push(bars).columns[0];
}
