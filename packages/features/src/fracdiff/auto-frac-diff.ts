import { defineIndicator, type Numbers } from '@afml/core';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { emptyHistory, extend, missing, type History } from '../window/history.js';
import { applyFilter, filterState, type FilterState } from './frac-diff.js';
import { FEWEST_TESTED, searchD, searchOptions } from './minimum-d.js';

const auto = formula({
  name: 'autoFracDiff',
  options: {
    opening: bars(2 * FEWEST_TESTED)
      .default(1000)
      .describe('The leading bars on which d is chosen. They get no value.'),
    ...searchOptions,
  },
  tags: ({ opening }) => [opening],
  warmUp: ({ opening }) => opening,
  init: (): { seen: History; filter: FilterState | null } => ({ seen: emptyHistory(), filter: null }),
  step(state, [chunk], options) {
    if (state.filter) return [applyFilter(state.filter, chunk)];
    const joined = extend(state.seen, chunk, options.opening);
    if (joined.length < options.opening) return [missing(chunk.length)];
    const { d, cutoff } = searchD(joined.subarray(0, options.opening), options);
    state.filter = filterState(d, cutoff);
    state.seen = emptyHistory();
    return [applyFilter(state.filter, joined).fill(NaN, 0, options.opening).slice(-chunk.length)];
  },
});

/** {@link fracDiff} with the d that {@link minimumD} finds on an opening stretch. Values begin after that stretch. */
export function autoFracDiff(series: Numbers, options: OptionsOf<typeof auto> = {}): Float64Array {
  return evaluate(auto, { series }, options)[0];
}

/** {@link autoFracDiff} as an indicator, on the log close by default. Each instrument gets its own d. */
export const AutoFracDiff = defineIndicator({
  id: 'auto-frac-diff',
  version: 1,
  description: 'Fractional differentiation by the smallest d that passes the ADF test on an opening stretch.',
  module: import.meta.url,
  ...onSeries(auto, 'logClose'),
});
