import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { momentsState, windowMoments } from '../window/moments.js';

/** Averages this close, relative to their size, are equal but for rounding. */
const TIE = 1e-14;

const crossover = formula({
  name: 'movingAverageCrossover',
  options: {
    fast: bars(1).default(20).describe('Bars in the short average.'),
    slow: bars(2).default(50).describe('Bars in the long average.'),
  },
  conflict: ({ fast, slow }) => (fast < slow ? undefined : `fast (${fast}) must be shorter than slow (${slow})`),
  tags: ({ fast, slow }) => [fast, slow],
  warmUp: ({ slow }) => slow - 1,
  init: ({ fast, slow }) => ({ fast: momentsState(fast), slow: momentsState(slow) }),
  step(state, [prices]) {
    const [calls] = windowMoments(state.fast, prices, 2);
    const [slow] = windowMoments(state.slow, prices, 2);
    for (let i = 0; i < calls.length; i++) {
      const gap = calls[i] - slow[i];
      calls[i] = Math.abs(gap) <= TIE * Math.abs(slow[i]) ? 0 : Math.sign(gap);
    }
    return [calls];
  },
});

/** A trend rule: +1 while the fast simple average is above the slow one, −1 while below, and 0 when they are equal. */
export function movingAverageCrossover(prices: Numbers, options: OptionsOf<typeof crossover> = {}): Float64Array {
  return evaluate(crossover, { prices }, options)[0];
}

/** {@link movingAverageCrossover} as an indicator, on the close by default. */
export const MovingAverageCrossover = defineIndicator({
  id: 'moving-average-crossover',
  version: 1,
  description: 'A trend rule: long while the fast average is above the slow one, short while below.',
  module: import.meta.url,
  ...onSeries(crossover, 'close'),
});
