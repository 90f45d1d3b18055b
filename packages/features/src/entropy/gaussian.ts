import { AfmlError, defineIndicator, type Numbers } from '@afml/core';
import { mean, standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { LOG_RETURNS } from '../indicators/returns.js';
import { eachWindow, emptyHistory } from '../window/history.js';
import { momentsState, windowMoments } from '../window/moments.js';
import { estimatorConflict, estimatorOptions, windowEntropies } from './estimators.js';

const ROOT_2_PI_E = Math.sqrt(2 * Math.PI * Math.E);

/** The differential entropy, in bits, of a normal distribution with this deviation (§18.6): ½·log₂(2πeσ²). */
export function gaussianEntropy(deviation: number): number {
  if (deviation >= 0) return Math.log2(ROOT_2_PI_E * deviation);
  throw new AfmlError('bad-input', `gaussianEntropy got a deviation of ${deviation}.`, {
    remedy: 'Pass a number that is not negative.',
  });
}

/** The deviation of the normal distribution that has this differential entropy, in bits (§18.6). */
export function entropyImpliedVolatility(bits: number): number {
  return 2 ** bits / ROOT_2_PI_E;
}

const gaussian = formula({
  name: 'rollingGaussianEntropy',
  options: { window: windowOption(100, 2) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  init: ({ window }) => momentsState(window),
  step(state, [series], { window }) {
    const [, variances] = windowMoments(state, series, 2);
    const entropy = (variance: number): number =>
      gaussianEntropy(Math.sqrt((variance * window) / (window - 1)) || Number.EPSILON);
    return [variances.map((variance) => (Number.isNaN(variance) ? NaN : entropy(variance)))];
  },
});

/** {@link gaussianEntropy} of each trailing window's deviation. A flat window gives that of 2⁻⁵², about −50, and not −∞. */
export function rollingGaussianEntropy(series: Numbers, options: OptionsOf<typeof gaussian> = {}): Float64Array {
  return evaluate(gaussian, { series }, options)[0];
}

const implied = formula({
  name: 'rollingImpliedVolatility',
  options: {
    window: windowOption(100, 2),
    step: z.number().min(1e-6).default(0.5).describe("The width of a bin, in the window's deviations."),
    ...estimatorOptions,
  },
  conflict: estimatorConflict,
  tags: ({ estimator, window }) => [estimator, window],
  warmUp: ({ window }) => window - 1,
  init: emptyHistory,
  step(history, [series], options) {
    const symbols = new Float64Array(options.window);
    const volatility = (values: Float64Array): number => {
      const centre = mean(values);
      const width = options.step * standardDeviation(values);
      if (width === 0) return 0;
      for (let i = 0; i < symbols.length; i++) symbols[i] = Math.round((values[i] - centre) / width);
      // Binning by a width takes its logarithm off the differential entropy.
      return entropyImpliedVolatility(windowEntropies(symbols, symbols.length, options)[0] + Math.log2(width));
    };
    return [eachWindow(history, series, options.window, volatility)];
  },
});

/**
 * {@link entropyImpliedVolatility} of each trailing window of returns, with the entropy estimated on bins of equal width.
 * It is near the deviation for independent normal returns, and lower for fat-tailed or patterned ones. 0 when flat.
 */
export function rollingImpliedVolatility(series: Numbers, options: OptionsOf<typeof implied> = {}): Float64Array {
  return evaluate(implied, { series }, options)[0];
}

/** {@link rollingGaussianEntropy} as an indicator, on log returns by default. */
export const RollingGaussianEntropy = defineIndicator({
  id: 'rolling-gaussian-entropy',
  version: 1,
  description: 'The entropy of a normal distribution with the rolling deviation.',
  module: import.meta.url,
  ...onSeries(gaussian, LOG_RETURNS),
});

/** {@link rollingImpliedVolatility} as an indicator, on log returns by default. */
export const RollingImpliedVolatility = defineIndicator({
  id: 'rolling-implied-volatility',
  version: 1,
  description: 'The volatility that the rolling entropy implies.',
  module: import.meta.url,
  ...onSeries(implied, LOG_RETURNS),
});
