import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { logPrices } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { RecursiveRegression } from '../regression/recursive-regression.js';
import { emptyHistory, missing } from '../window/history.js';
import { lengthConflict, lengthTags, maxLengthOption, scanBack } from './lookback.js';

const martingale = formula({
  name: 'martingaleTest',
  options: {
    model: z
      .enum(['exponential', 'power', 'polynomial', 'logPolynomial'])
      .default('exponential')
      .describe('The trend: log price on t or on log t, or the t² term of a quadratic in price or in log price.'),
    phi: z
      .number()
      .min(0)
      .max(1)
      .default(0)
      .describe('Divides by the span to this power: 0.5 offsets the pull to long windows.'),
    signed: z.boolean().default(false).describe('Keep the sign of the strongest trend.'),
    minLength: bars(4).default(50).describe('The shortest window, in bars.'),
    maxLength: maxLengthOption('bars'),
  },
  conflict: lengthConflict,
  tags: (options) => [options.model, ...lengthTags(options)],
  warmUp: ({ minLength }) => minLength - 1,
  memory: ({ maxLength = Infinity }) => maxLength,
  init: emptyHistory,
  step(history, [prices], { model, phi, signed, minLength, maxLength = Infinity }) {
    const series = model === 'polynomial' ? prices : logPrices('martingaleTest', prices);
    const quadratic = model === 'polynomial' || model === 'logPolynomial';
    const fit = new RecursiveRegression(quadratic ? 3 : 2);
    const { row } = fit;
    const result = missing(series.length);
    scanBack('martingaleTest', history, series, [minLength, maxLength], (y, from, to, at) => {
      let strongest = 0;
      fit.reset();
      for (let t = to; t >= from; t--) {
        row[0] = 1;
        row[1] = model === 'power' ? Math.log((t - from + 1) / (to - from + 1)) : t - to;
        if (quadratic) row[2] = (t - to) * (t - to);
        row[fit.regressors] = y[t] - y[to];
        fit.add();
        if (fit.rows < minLength) continue;
        const statistic = phi === 0 ? fit.lastTValue() : fit.lastTValue() / (to - t) ** phi;
        if (Math.abs(statistic) > Math.abs(strongest)) strongest = statistic;
      }
      result[at] = signed ? strongest : Math.abs(strongest);
    });
    return [result];
  },
});

/**
 * The sub- and super-martingale tests (§17.4.3): at each position, the largest absolute t-value of a trend among the
 * windows that end there, so a collapse counts as a boom does. Pass prices, not their logarithms. The power model
 * counts time from the first bar, or from `maxLength` bars back. A flat window gives 0.
 */
export function martingaleTest(prices: Numbers, options: OptionsOf<typeof martingale> = {}): Float64Array {
  return evaluate(martingale, { prices }, options)[0];
}

/** {@link martingaleTest} as an indicator, on the close by default. */
export const MartingaleTest = defineIndicator({
  id: 'martingale-test',
  version: 1,
  description: 'The strongest trend, up or down, over all starts.',
  module: import.meta.url,
  ...onSeries(martingale, 'close'),
});
