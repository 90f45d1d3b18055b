import { AfmlError, defineIndicator, seriesOption, type FrameLike, type Numbers } from '@afml/core';
import { z } from 'zod';
import { firstCompleteRow, namedColumns } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf, type Parsed } from '../formula/formula.js';
import { onInputs, onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { emptyHistory, extend, missing, padStart, type History } from '../window/history.js';
import { BinaryEncoding, encodeByQuantile, quantileOptions } from './encodings.js';
import { estimatorConflict, estimatorOptions, requireSymbols, windowEntropies } from './estimators.js';

const rollingOptions = { window: windowOption(100, 2), ...estimatorOptions };

function entropyOfWindows(
  history: History,
  symbols: Float64Array,
  options: Parsed<typeof rollingOptions>,
): Float64Array {
  const message = extend(history, symbols, options.window - 1);
  if (message.length < options.window) return missing(symbols.length);
  return padStart(windowEntropies(message, options.window, options), symbols.length);
}

const rolling = formula({
  name: 'rollingEntropy',
  options: rollingOptions,
  conflict: estimatorConflict,
  tags: ({ estimator, pooled, window, wordLength, lookback = wordLength }) => [
    pooled ? 'pooled' : estimator,
    window,
    ...(lookback ? [lookback] : []),
  ],
  warmUp: ({ window }) => window - 1,
  init: emptyHistory,
  step(history, [symbols], options) {
    requireSymbols('rollingEntropy', symbols);
    return [entropyOfWindows(history, symbols, options)];
  },
});

/** The entropy rate, in bits a symbol, of each trailing window of an encoded series. A flat window gives the estimator's least. */
export function rollingEntropy(symbols: Numbers, options: OptionsOf<typeof rolling> = {}): Float64Array {
  return evaluate(rolling, { symbols }, options)[0];
}

/** {@link rollingEntropy} as an indicator, on the signs of returns by default. Its `series` is an encoding. */
export const RollingEntropy = defineIndicator({
  id: 'rolling-entropy',
  version: 1,
  description: 'The entropy rate of a rolling window of symbols.',
  module: import.meta.url,
  ...onSeries(rolling, new BinaryEncoding()),
});

const joint = formula({
  name: 'featureEntropy',
  options: {
    ...rollingOptions,
    ...quantileOptions,
    bins: quantileOptions.bins.unwrap().default(2).describe('Symbols for each feature.'),
  },
  conflict: estimatorConflict,
  tags: ({ estimator, window }) => [estimator, window],
  warmUp: ({ window, history }) => history + window - 1,
  init: () => ({ columns: [] as History[], rows: emptyHistory() }),
  step(state, features, options) {
    if (options.bins ** features.length > Number.MAX_SAFE_INTEGER) {
      throw new AfmlError(
        'limit',
        `featureEntropy cannot number ${options.bins} bins of ${features.length} features.`,
        {
          remedy:
            'Use fewer features or bins. The window should hold several times as many rows as there are combinations.',
        },
      );
    }
    const rows = new Float64Array(features[0].length);
    features.forEach((feature, j) => {
      const symbols = encodeByQuantile((state.columns[j] ??= emptyHistory()), feature, options);
      for (let i = 0; i < rows.length; i++) rows[i] = rows[i] * options.bins + symbols[i];
    });
    return [padStart(entropyOfWindows(state.rows, rows.subarray(firstCompleteRow([rows])), options), rows.length)];
  },
});

/**
 * The rolling entropy of a feature matrix, in bits a row. Each column is encoded by its own past quantiles, and a row's
 * symbols together make one symbol. It falls when the features move as one or get stuck.
 */
export function featureEntropy(X: FrameLike, options: OptionsOf<typeof joint> = {}): Float64Array {
  return evaluate(joint, namedColumns('featureEntropy', X), options)[0];
}

/** {@link featureEntropy} as an indicator. */
export const FeatureEntropy = defineIndicator({
  id: 'feature-entropy',
  version: 1,
  description: 'The rolling entropy of several encoded features together.',
  module: import.meta.url,
  ...onInputs(joint, { features: z.array(seriesOption).min(1).describe('The columns of the matrix.') }),
  inputs: ({ features }) => features,
});
