import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { momentsState, windowMoments, type MomentsState } from '../window/moments.js';

/** Each value's distance from its window's mean, in deviations that divide by n − `ddof`. */
export function windowScores(state: MomentsState, series: Float64Array, ddof: 0 | 1): Float64Array {
  const window = state.block.length;
  const [scores, variance] = windowMoments(state, series, 2);
  for (let i = 0; i < scores.length; i++) {
    scores[i] = variance[i] === 0 ? 0 : (series[i] - scores[i]) / Math.sqrt((variance[i] * window) / (window - ddof));
  }
  return scores;
}

const rolling = formula({
  name: 'zScore',
  options: { window: windowOption(50, 2) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  init: ({ window }) => momentsState(window),
  step: (state, [series]) => [windowScores(state, series, 1)],
});

/** How many deviations (n − 1) each value lies from the mean of the window that it ends. A flat window gives 0. */
export function zScore(series: Numbers, options: OptionsOf<typeof rolling> = {}): Float64Array {
  return evaluate(rolling, { series }, options)[0];
}

/** {@link zScore} as an indicator, on the log close by default. */
export const ZScore = defineIndicator({
  id: 'z-score',
  version: 1,
  description: 'Distance from the rolling mean, in rolling deviations.',
  module: import.meta.url,
  ...onSeries(rolling, 'logClose'),
});
