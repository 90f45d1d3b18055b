import { AfmlError, defineIndicator, parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';
import { completeRows, requireRows } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf, type Parsed } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { tValue } from '../regression/t-value.js';
import { emptyHistory, missing } from '../window/history.js';
import { lengthConflict, lengthTags, maxLengthOption, scanBack } from './lookback.js';

const chowOptions = {
  trim: z
    .number()
    .min(0)
    .lt(0.5)
    .default(0.1)
    .describe('The share of the window, at each end, in which no break is sought.'),
  origin: z
    .enum(['first', 'zero'])
    .default('first')
    .describe("Measure levels from the window's first value, or as they are."),
};

type Settings = Parsed<typeof chowOptions>;

/** The best break among positions `earliest` to `latest` of y. The explosive regime covers the changes after it. */
function bestBreak(
  y: Float64Array,
  origin: Settings['origin'],
  earliest: number,
  latest: number,
): { statistic: number; breakAt: number } {
  const base = origin === 'first' ? y[0] : 0;
  let total = 0;
  for (let t = 1; t < y.length; t++) total += (y[t] - y[t - 1]) * (y[t] - y[t - 1]);
  let products = 0;
  let squares = 0;
  // The t-value rises with the signed sum of squares that a break explains.
  let best = -Infinity;
  let breakAt = latest;
  for (let t = y.length - 2; t >= earliest; t--) {
    const level = y[t] - base;
    products += level * (y[t + 1] - y[t]);
    squares += level * level;
    const explained = squares > 0 ? (products * Math.abs(products)) / squares : 0;
    if (t > latest || explained <= best) continue;
    best = explained;
    breakAt = t;
  }
  return { statistic: tValue(best, Math.abs(best), total - Math.abs(best), y.length - 2), breakAt };
}

function bestTrimmedBreak(y: Float64Array, { trim, origin }: Settings): { statistic: number; breakAt: number } {
  const changes = y.length - 1;
  const margin = Math.floor(trim * changes + 1e-9);
  return bestBreak(y, origin, margin, changes - Math.max(1, margin));
}

const schema = z.strictObject({
  ...chowOptions,
  breakAt: z
    .int()
    .nonnegative()
    .optional()
    .describe('The position of the break. By default the one with the largest statistic.'),
});

/**
 * The Chow-type Dickey–Fuller test (§17.4.1) of a random walk that turns explosive after `breakAt`: the t-value of δ in
 * Δyₜ = δ·yₜ₋₁·Dₜ + εₜ, against δ > 0. Without `breakAt` it is the supremum over breaks. The regression has no constant,
 * so levels are measured from the first value; `origin: 'zero'` is the book's form, which depends on the price's unit.
 */
export function chowTest(
  series: Numbers,
  options: z.input<typeof schema> = {},
): { statistic: number; breakAt: number } {
  const { breakAt, ...settings } = parseOptions(schema, options, 'chowTest');
  if (breakAt !== undefined && options.trim !== undefined) {
    throw new AfmlError('bad-option', 'chowTest got trim together with a fixed break.', {
      option: 'trim',
      remedy: 'Drop one of them.',
    });
  }
  const [y] = completeRows('chowTest', { series });
  requireRows('chowTest', 3, y.length);
  const skipped = series.length - y.length;
  if (breakAt !== undefined && (breakAt < skipped || breakAt > series.length - 2)) {
    throw new AfmlError('bad-option', `chowTest cannot break at ${breakAt}.`, {
      option: 'breakAt',
      remedy: `Choose a position from ${skipped} to ${series.length - 2}.`,
    });
  }
  const best =
    breakAt === undefined
      ? bestTrimmedBreak(y, settings)
      : bestBreak(y, settings.origin, breakAt - skipped, breakAt - skipped);
  return { statistic: best.statistic, breakAt: best.breakAt + skipped };
}

const supremum = formula({
  name: 'supremumChow',
  options: {
    minLength: bars(3).default(50).describe('The shortest window, in bars.'),
    maxLength: maxLengthOption('bars'),
    ...chowOptions,
  },
  conflict: lengthConflict,
  tags: lengthTags,
  warmUp: ({ minLength }) => minLength - 1,
  memory: ({ maxLength = Infinity }) => maxLength,
  init: emptyHistory,
  step(history, [series], options) {
    const result = missing(series.length);
    scanBack(
      'supremumChow',
      history,
      series,
      [options.minLength, options.maxLength ?? Infinity],
      (y, from, to, row) => {
        result[row] = bestTrimmedBreak(y.subarray(from, to + 1), options).statistic;
      },
    );
    return [result];
  },
});

/** The supremum of {@link chowTest} on the data up to each position. A flat window gives 0. */
export function supremumChow(series: Numbers, options: OptionsOf<typeof supremum> = {}): Float64Array {
  return evaluate(supremum, { series }, options)[0];
}

/** {@link supremumChow} as an indicator, on the log close by default. */
export const SupremumChow = defineIndicator({
  id: 'supremum-chow',
  version: 1,
  description: 'The Chow-type Dickey–Fuller statistic at its best break.',
  module: import.meta.url,
  ...onSeries(supremum, 'logClose'),
});
