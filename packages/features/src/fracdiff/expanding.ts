import { AfmlError, defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { MAX_WINDOW } from '../formula/options.js';
import { emptyHistory, extend, missing } from '../window/history.js';
import { convolve } from './convolve.js';
import { LARGEST_SIZE } from './fft.js';
import { fixedWidthOptions, leadingWeights, nextWeight } from './weights.js';

/** The weights and the values must fit one transform together. */
const MAX_ROWS = LARGEST_SIZE / 2;

/** The rows before the weights that still lack data fall to `tolerance` of all weights, in absolute value. */
function rowsToSettle({ d, tolerance }: { d: number; tolerance: number }): number {
  // The signed weights sum to zero, so their absolute sum is twice that of the negative ones, or of the positive ones.
  const total = d === 0 ? 1 : 2 * Math.max(1, d);
  let used = 0;
  for (let k = 0, weight = 1; k < MAX_WINDOW; weight = nextWeight(weight, d, ++k)) {
    used += Math.abs(weight);
    if (1 - used / total <= tolerance) return k;
  }
  throw new AfmlError('limit', `At d = ${d} the missing weight stays above ${tolerance} for over ${MAX_WINDOW} rows.`, {
    remedy: 'Raise the tolerance, or use the fixed-width fracDiff.',
    option: 'tolerance',
  });
}

const expanding = formula({
  name: 'expandingFracDiff',
  options: {
    d: fixedWidthOptions.d,
    tolerance: z
      .number()
      .positive()
      .max(1)
      .default(1)
      .describe('Skip rows until at most this share of the weights lacks data.'),
  },
  tags: ({ d }) => [d],
  warmUp: rowsToSettle,
  memory: () => Infinity,
  init: (options) => ({ history: emptyHistory(), skip: rowsToSettle(options) }),
  step({ history, skip }, [chunk], { d }) {
    const result = missing(chunk.length);
    if (chunk.length === 0) return [result];
    if (history.values.length + chunk.length > MAX_ROWS) {
      throw new AfmlError('limit', `expandingFracDiff takes at most ${MAX_ROWS} values.`, {
        remedy: 'Use the fixed-width fracDiff.',
      });
    }
    const joined = extend(history, chunk, Infinity);
    // A whole d has d + 1 weights. A transform of the zeros after them would make an unchanged price seem to move.
    const width = Number.isInteger(d) ? d + 1 : joined.length;
    const padded = new Float64Array(chunk.length - 1 + width);
    const used = joined.subarray(-padded.length);
    padded.set(used, padded.length - used.length);
    convolve(padded, leadingWeights(d, width), result);
    return [result.fill(NaN, 0, Math.max(0, skip - (joined.length - chunk.length)))];
  },
});

/**
 * Expanding-window fractional differentiation (§5.5.1): each value uses every earlier one, and so drifts as weights are
 * added. Snippet 5.2 measures the missing weight against the sample's length, so later data moves its warm-up;
 * here it is measured against the infinite series of weights.
 */
export function expandingFracDiff(series: Numbers, options: OptionsOf<typeof expanding> = {}): Float64Array {
  return evaluate(expanding, { series }, options)[0];
}

/** {@link expandingFracDiff} as an indicator, on the log close by default. Its state holds every bar so far. */
export const ExpandingFracDiff = defineIndicator({
  id: 'expanding-frac-diff',
  version: 1,
  description: 'Expanding-window fractional differentiation. Its state grows with the data.',
  module: import.meta.url,
  ...onSeries(expanding, 'logClose'),
});
