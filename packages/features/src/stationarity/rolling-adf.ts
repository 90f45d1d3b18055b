import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { eachWindow, emptyHistory } from '../window/history.js';
import { adfMinimumLength, adfOptions, runAdf } from './adf.js';

const rolling = formula({
  name: 'rollingAdf',
  options: { window: windowOption(250, 4), ...adfOptions },
  conflict: (options) =>
    options.window < adfMinimumLength(options)
      ? `these lags need a window of at least ${adfMinimumLength(options)}`
      : undefined,
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  init: emptyHistory,
  step: (history, [series], options) => [
    eachWindow(history, series, options.window, (values) => runAdf('rollingAdf', values, options).statistic),
  ],
});

/** The statistic of {@link adfTest} on each trailing window. A flat window gives 0. */
export function rollingAdf(series: Numbers, options: OptionsOf<typeof rolling> = {}): Float64Array {
  return evaluate(rolling, { series }, options)[0];
}

/** {@link rollingAdf} as an indicator, on the log close by default. */
export const RollingAdf = defineIndicator({
  id: 'rolling-adf',
  version: 1,
  description: 'The augmented Dickey–Fuller statistic of a rolling window.',
  module: import.meta.url,
  ...onSeries(rolling, 'logClose'),
});
