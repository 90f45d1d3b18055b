import { AfmlError, defineIndicator, parseOptions, seriesOption, type FrameLike, type Numbers } from '@afml/core';
import { z } from 'zod';
import { completeRows, namedColumns, requireRows } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs, singleSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { LOG_RETURNS } from '../indicators/returns.js';
import { RecursiveRegression } from '../regression/recursive-regression.js';
import { emptyHistory, extend, missing, type History } from '../window/history.js';

/** The constant a of the bands ±a·(√m + 2r/√m), for the r-th of m recursive residuals. */
const BAND_CONSTANTS = { '1%': 1.143, '5%': 0.948, '10%': 0.85 };

const bandShape = (r: number, m: number): number => (m + 2 * r) / Math.sqrt(m);

/** Each row's standardised error when forecast from the rows before it, with a constant. NaN until that is possible. */
function recursiveResiduals(
  fit: RecursiveRegression,
  y: Float64Array,
  regressors: readonly Float64Array[],
): Float64Array {
  const residuals = new Float64Array(y.length);
  const { row } = fit;
  fit.reset();
  for (let t = 0; t < y.length; t++) {
    row[0] = 1;
    for (let j = 0; j < regressors.length; j++) row[j + 1] = regressors[j][t] - regressors[j][0];
    row[fit.regressors] = y[t] - y[0];
    residuals[t] = fit.add();
  }
  return residuals;
}

/** Turns residuals into their scaled running sum, in place, and gives the sum's farthest reach across the bands' shape. */
function accumulate(residuals: Float64Array): { count: number; reach: number } {
  let count = 0;
  let centre = 0;
  let squares = 0;
  for (let t = 0; t < residuals.length; t++) {
    if (Number.isNaN(residuals[t])) continue;
    const gap = residuals[t] - centre;
    centre += gap / ++count;
    squares += gap * (residuals[t] - centre);
  }
  const scale = squares > 0 ? Math.sqrt((count - 1) / squares) : 0;
  let reach = 0;
  for (let t = 0, r = 0, total = 0; t < residuals.length; t++) {
    if (Number.isNaN(residuals[t])) continue;
    residuals[t] = total += scale * residuals[t];
    const ratio = total / bandShape(++r, count);
    if (Math.abs(ratio) > Math.abs(reach)) reach = ratio;
  }
  return { count, reach };
}

const schema = z.strictObject({ significance: z.enum(['1%', '5%', '10%']).default('5%') });

export interface BrownDurbinEvansResult {
  residuals: Float64Array;
  cusum: Float64Array;
  /** The bands are plus and minus this. */
  band: Float64Array;
  /** The sum's farthest reach, scaled so that it leaves the bands when its size exceeds `criticalValue`. */
  statistic: number;
  criticalValue: number;
  /** The first position outside the bands, if there is one. */
  firstCrossing?: number;
}

/**
 * The Brown–Durbin–Evans CUSUM test (§17.3.1) that the regression of `y` on a constant and `X` is stable. Its scale and
 * bands come from the whole sample, so it is a test and not a feature: {@link rollingBrownDurbinEvans} is the causal form.
 */
export function brownDurbinEvans(
  { y, X }: { y: Numbers; X?: FrameLike },
  options: z.input<typeof schema> = {},
): BrownDurbinEvansResult {
  const criticalValue = BAND_CONSTANTS[parseOptions(schema, options, 'brownDurbinEvans').significance];
  const named = X && namedColumns('brownDurbinEvans', X);
  const [response, ...regressors] = completeRows('brownDurbinEvans', { y, ...named });
  requireRows('brownDurbinEvans', regressors.length + 3, response.length);
  const residuals = missing(y.length);
  residuals.set(
    recursiveResiduals(new RecursiveRegression(regressors.length + 1), response, regressors),
    y.length - response.length,
  );
  const cusum = residuals.slice();
  const { count, reach } = accumulate(cusum);
  let r = 0;
  const band = cusum.map((value) => (Number.isNaN(value) ? NaN : criticalValue * bandShape(++r, count)));
  const firstCrossing = cusum.findIndex((value, t) => Math.abs(value) > band[t]);
  return { residuals, cusum, band, statistic: reach, criticalValue, ...(firstCrossing >= 0 && { firstCrossing }) };
}

const rolling = formula({
  name: 'rollingBrownDurbinEvans',
  options: {
    window: windowOption(250, 4),
    lags: z.int().min(0).max(100).default(1).describe("The series' own earlier values among the regressors."),
  },
  tags: ({ window }) => [window],
  warmUp: ({ window, lags }) => window + lags - 1,
  init: (): History[] => [],
  step(histories, inputs, { window, lags }) {
    const fit = new RecursiveRegression(inputs.length + lags);
    if (window < fit.regressors + 2) {
      throw new AfmlError(
        'bad-option',
        `rollingBrownDurbinEvans cannot fit ${fit.regressors} coefficients on a window of ${window}.`,
        {
          option: 'window',
          remedy: `Use a window of at least ${fit.regressors + 2}.`,
        },
      );
    }
    const [y, ...others] = inputs.map((input, k) =>
      extend((histories[k] ??= emptyHistory()), input, window + lags - 1),
    );
    const result = missing(inputs[0].length);
    for (let end = window + lags; end <= y.length; end++) {
      const regressors = others.map((values) => values.subarray(end - window, end));
      for (let lag = 1; lag <= lags; lag++) regressors.push(y.subarray(end - window - lag, end - lag));
      const residuals = recursiveResiduals(fit, y.subarray(end - window, end), regressors);
      result[end - 1 - y.length + result.length] = accumulate(residuals).reach;
    }
    return [result];
  },
});

/**
 * The signed statistic of {@link brownDurbinEvans} on each trailing window, regressing the series on its own lags and on
 * any `regressors`. Beyond ±0.948 the window breaks the 5% bands. A flat window gives 0.
 */
export function rollingBrownDurbinEvans(
  series: Numbers,
  { regressors = [], ...options }: OptionsOf<typeof rolling> & { regressors?: readonly Numbers[] } = {},
): Float64Array {
  const named = Object.fromEntries(regressors.map((values, j) => [`regressors.${j}`, values]));
  return evaluate(rolling, { series, ...named }, options)[0];
}

/** {@link rollingBrownDurbinEvans} as an indicator, on log returns by default. */
export const RollingBrownDurbinEvans = defineIndicator({
  id: 'rolling-brown-durbin-evans',
  version: 1,
  description: 'The CUSUM of recursive residuals in a rolling window.',
  module: import.meta.url,
  ...onInputs(rolling, {
    series: singleSeries.optional().describe('The series to explain. By default log returns.'),
    regressors: z.array(seriesOption).default([]).describe('Further regressors, from the same bar.'),
  }),
  inputs: ({ series = LOG_RETURNS, regressors }) => [series, ...regressors],
});
