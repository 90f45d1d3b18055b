import { defineIndicator, lowerBound, type Numbers } from '@afml/core';
import { mean, quantileOfSorted, standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { missing, type History } from '../window/history.js';
import { backwardAdf, backwardAdfOptions, eachAdfScan, fromSignedSquare, type BackwardAdf } from './adf-starts.js';

const quantileOption = z.number().min(0).max(1).default(0.95).describe("The quantile of the windows' statistics.");

/** Two series from each row's ADF statistics, which `summarise` gets in ascending order. */
function summariseStarts(
  owner: string,
  history: History,
  series: Float64Array,
  options: BackwardAdf,
  summarise: (sorted: Float64Array) => [number, number],
): Float64Array[] {
  const statistic = missing(series.length);
  const dispersion = missing(series.length);
  eachAdfScan(owner, history, series, options, (values, row) => {
    for (let i = 0; i < values.length; i++) values[i] = fromSignedSquare(values[i]);
    [statistic[row], dispersion[row]] = summarise(values.sort());
  });
  return [statistic, dispersion];
}

const shared = { ...backwardAdf, parts: (): string[] => ['statistic', 'dispersion'] };

const byQuantile = formula({
  name: 'quantileAdf',
  options: {
    ...backwardAdfOptions,
    quantile: quantileOption,
    halfWidth: z
      .number()
      .positive()
      .max(0.5)
      .default(0.025)
      .describe('The dispersion spans the quantiles this far to each side.'),
  },
  ...shared,
  step: (history, [series], options) =>
    summariseStarts('quantileAdf', history, series, options, (sorted) => {
      const at = (offset: number): number =>
        quantileOfSorted(sorted, Math.max(0, Math.min(1, options.quantile + offset)));
      return [at(0), at(options.halfWidth) - at(-options.halfWidth)];
    }),
});

const byTail = formula({
  name: 'conditionalAdf',
  options: { ...backwardAdfOptions, quantile: quantileOption },
  ...shared,
  step: (history, [series], options) =>
    summariseStarts('conditionalAdf', history, series, options, (sorted) => {
      const tail = sorted.subarray(lowerBound(sorted, quantileOfSorted(sorted, options.quantile)));
      return [mean(tail), standardDeviation(tail, { ddof: 0 })];
    }),
});

/**
 * Quantile ADF (§17.4.2): a high quantile of the statistics whose maximum is {@link sadf}, so that one lucky start cannot
 * set it, and the distance between the quantiles on either side.
 */
export function quantileAdf(
  series: Numbers,
  options: OptionsOf<typeof byQuantile> = {},
): { statistic: Float64Array; dispersion: Float64Array } {
  const [statistic, dispersion] = evaluate(byQuantile, { series }, options);
  return { statistic, dispersion };
}

/** Conditional ADF (§17.4.2): the mean and population deviation of those statistics at or above the quantile. */
export function conditionalAdf(
  series: Numbers,
  options: OptionsOf<typeof byTail> = {},
): { statistic: Float64Array; dispersion: Float64Array } {
  const [statistic, dispersion] = evaluate(byTail, { series }, options);
  return { statistic, dispersion };
}

/** {@link quantileAdf} as an indicator, on the log close by default. */
export const QuantileAdf = defineIndicator({
  id: 'quantile-adf',
  version: 1,
  description: 'A high quantile of the ADF statistics over all starts.',
  module: import.meta.url,
  ...onSeries(byQuantile, 'logClose'),
});

/** {@link conditionalAdf} as an indicator, on the log close by default. */
export const ConditionalAdf = defineIndicator({
  id: 'conditional-adf',
  version: 1,
  description: 'The mean of the highest ADF statistics over all starts.',
  module: import.meta.url,
  ...onSeries(byTail, 'logClose'),
});
