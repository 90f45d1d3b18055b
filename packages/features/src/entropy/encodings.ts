import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { evaluate, formula, type OptionsOf, type Parsed } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { LOG_RETURNS } from '../indicators/returns.js';
import { delay, delayState } from '../window/delay.js';
import { emptyHistory, extend, missing, type History } from '../window/history.js';
import { momentsState, windowMoments } from '../window/moments.js';

const historyOption = bars(2).default(100).describe('Earlier values from which the bins are drawn.');

const binary = formula({
  name: 'binaryEncoding',
  options: {},
  tags: () => [],
  warmUp: () => 0,
  init: () => null,
  step: (_state, [series]) => [series.map((value) => Number(value > 0))],
});

export const quantileOptions = {
  bins: z.int().min(2).max(1000).default(4).describe('The number of symbols.'),
  history: historyOption,
};

export function encodeByQuantile(
  past: History,
  chunk: Float64Array,
  { bins, history }: Parsed<typeof quantileOptions>,
): Float64Array {
  const values = extend(past, chunk, history);
  const symbols = missing(chunk.length);
  for (let t = history; t < values.length; t++) {
    const value = values[t];
    // Twice the mid-rank, so that a value that ties with others sits in the middle of them.
    let halfRanks = 1;
    for (let j = t - history; j < t; j++) halfRanks += +(values[j] < value) + +(values[j] <= value);
    symbols[t - values.length + chunk.length] = Math.floor((bins * halfRanks) / (2 * history + 2));
  }
  return symbols;
}

const quantile = formula({
  name: 'quantileEncoding',
  options: quantileOptions,
  tags: ({ bins, history }) => [bins, history],
  warmUp: ({ history }) => history,
  init: emptyHistory,
  step: (past, [series], options) => [encodeByQuantile(past, series, options)],
});

const sigma = formula({
  name: 'sigmaEncoding',
  options: {
    step: z.number().min(1e-6).default(1).describe('The width of a bin, in deviations.'),
    history: historyOption,
  },
  tags: ({ step, history }) => [step, history],
  warmUp: ({ history }) => history,
  init: ({ history }) => ({ previous: delayState(1), moments: momentsState(history) }),
  step(state, [series], { step }) {
    const [symbols, variance] = windowMoments(state.moments, delay(state.previous, series), 2);
    for (let i = 0; i < symbols.length; i++) {
      const gap = series[i] - symbols[i];
      symbols[i] = variance[i] === 0 ? Math.sign(gap) : Math.floor(gap / (step * Math.sqrt(variance[i])));
    }
    return [symbols];
  },
});

/** 1 for a positive value and otherwise 0 (§18.5.1). The book drops zeros, which would shift the rows. */
export function binaryEncoding(series: Numbers): Float64Array {
  return evaluate(binary, { series }, {})[0];
}

/**
 * Each value's quantile bin, from 0, among the `history` values before it (§18.5.2). Only the past sets the bins.
 * A flat stretch falls in the middle bin.
 */
export function quantileEncoding(series: Numbers, options: OptionsOf<typeof quantile> = {}): Float64Array {
  return evaluate(quantile, { series }, options)[0];
}

/**
 * Bins of equal width (§18.5.3): ⌊(x − mean)/(step·σ)⌋, with the mean and population σ of the `history` values before x.
 * The book counts bins from the whole sample's minimum. After a flat history the symbol is the sign of the move.
 */
export function sigmaEncoding(series: Numbers, options: OptionsOf<typeof sigma> = {}): Float64Array {
  return evaluate(sigma, { series }, options)[0];
}

/** {@link binaryEncoding} as an indicator, on log returns by default. */
export const BinaryEncoding = defineIndicator({
  id: 'binary-encoding',
  version: 1,
  description: '1 for a rise, otherwise 0.',
  module: import.meta.url,
  ...onSeries(binary, LOG_RETURNS),
});

/** {@link quantileEncoding} as an indicator, on log returns by default. */
export const QuantileEncoding = defineIndicator({
  id: 'quantile-encoding',
  version: 1,
  description: 'The quantile bin of each value among earlier ones.',
  module: import.meta.url,
  ...onSeries(quantile, LOG_RETURNS),
});

/** {@link sigmaEncoding} as an indicator, on log returns by default. */
export const SigmaEncoding = defineIndicator({
  id: 'sigma-encoding',
  version: 1,
  description: 'Bins of equal width, in deviations of earlier values.',
  module: import.meta.url,
  ...onSeries(sigma, LOG_RETURNS),
});
