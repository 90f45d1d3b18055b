import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { emptyHistory, extend, type History } from '../window/history.js';
import { convolve } from './convolve.js';
import { fixedWidthOptions, leadingWeights, windowWidth } from './weights.js';

export interface FilterState {
  weights: Float64Array;
  history: History;
}

export function filterState(d: number, cutoff: number): FilterState {
  return { weights: leadingWeights(d, windowWidth(d, cutoff)), history: emptyHistory() };
}

export function applyFilter({ weights, history }: FilterState, chunk: Float64Array): Float64Array {
  const joined = extend(history, chunk, weights.length - 1);
  const waiting = chunk.length - Math.max(0, joined.length - weights.length + 1);
  const result = new Float64Array(chunk.length).fill(NaN, 0, waiting);
  convolve(joined, weights, waiting === 0 ? result : result.subarray(waiting));
  return result;
}

const fixedWidth = formula({
  name: 'fracDiff',
  options: fixedWidthOptions,
  tags: ({ d }) => [d],
  warmUp: ({ d, cutoff }) => windowWidth(d, cutoff) - 1,
  init: ({ d, cutoff }) => filterState(d, cutoff),
  step: (state, [series]) => [applyFilter(state, series)],
});

/**
 * Fixed-width fractional differentiation (§5.5.2): removes a series' trend and keeps part of its memory.
 * The window depends on `d` and `cutoff` alone, never on the data, and one longer than the data is an error.
 *
 * @example fracDiff([1, 2, 4, 8, 16], { d: 0.5, cutoff: 0.05 }) // NaN, NaN, NaN, 5.6875, 11.375
 */
export function fracDiff(series: Numbers, options: OptionsOf<typeof fixedWidth> = {}): Float64Array {
  return evaluate(fixedWidth, { series }, options)[0];
}

/** {@link fracDiff} as an indicator, on the log close by default. */
export const FracDiff = defineIndicator({
  id: 'frac-diff',
  version: 1,
  description: 'Fixed-width fractional differentiation.',
  module: import.meta.url,
  ...onSeries(fixedWidth, 'logClose'),
});
