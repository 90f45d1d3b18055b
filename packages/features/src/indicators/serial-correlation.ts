import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars, windowOption } from '../formula/options.js';
import { covarianceState, windowCovariance } from '../window/covariance.js';
import { delay, delayState } from '../window/delay.js';
import { LOG_RETURNS } from './returns.js';

export const autocorrelation = formula({
  name: 'serialCorrelation',
  options: { window: windowOption(50, 3), lag: bars(1).default(1).describe('Bars between the two values of a pair.') },
  tags: ({ window, lag }) => [window, lag],
  warmUp: ({ window, lag }) => window + lag - 1,
  init: ({ window, lag }) => ({ earlier: delayState(lag), pairs: covarianceState(window) }),
  step: ({ earlier, pairs }, [series]) => [windowCovariance(pairs, series, delay(earlier, series), 'correlation')],
});

/** Pearson's correlation of the last `window` values with those `lag` earlier. A flat window gives 0. */
export function serialCorrelation(series: Numbers, options: OptionsOf<typeof autocorrelation> = {}): Float64Array {
  return evaluate(autocorrelation, { series }, options)[0];
}

/** {@link serialCorrelation} as an indicator, on log returns by default. */
export const SerialCorrelation = defineIndicator({
  id: 'serial-correlation',
  version: 1,
  description: 'Rolling autocorrelation.',
  module: import.meta.url,
  ...onSeries(autocorrelation, LOG_RETURNS),
});
