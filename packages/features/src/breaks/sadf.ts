import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { missing } from '../window/history.js';
import { backwardAdf, backwardAdfOptions, eachAdfScan, fromSignedSquare } from './adf-starts.js';

function largest(values: Float64Array): number {
  let most = -Infinity;
  for (let i = 0; i < values.length; i++) if (values[i] > most) most = values[i];
  return most;
}

export const supremumAdf = formula({
  name: 'sadf',
  options: backwardAdfOptions,
  ...backwardAdf,
  step(history, [series], options) {
    const result = missing(series.length);
    eachAdfScan('sadf', history, series, options, (squares, row) => (result[row] = fromSignedSquare(largest(squares))));
    return [result];
  },
});

/**
 * The supremum ADF test for explosive growth (§17.4.2): at each position, the largest ADF statistic among the windows
 * that end there. Pass log prices. `minLength` counts regression rows, and `'c'` fits a constant, where the book's
 * snippets count values and fit none for `nc`. A flat window counts as 0.
 */
export function sadf(series: Numbers, options: OptionsOf<typeof supremumAdf> = {}): Float64Array {
  return evaluate(supremumAdf, { series }, options)[0];
}

/** {@link sadf} as an indicator, on the log close by default. Set `maxLength` to bound its state. */
export const Sadf = defineIndicator({
  id: 'sadf',
  version: 1,
  description: 'The supremum ADF statistic, which detects explosive growth.',
  module: import.meta.url,
  ...onSeries(supremumAdf, 'logClose'),
});
