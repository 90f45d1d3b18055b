import { parseOptions, type Numbers } from '@afml/core';
import { correlation, sum } from '@afml/core/stats';
import { z } from 'zod';
import { completeRows, requireRows } from '../formula/checks.js';
import { bars } from '../formula/options.js';
import { adfMinimumLength, adfOptions, runAdf } from '../stationarity/adf.js';
import { applyFilter, filterState } from './frac-diff.js';
import { cutoffOption, DEFAULT_CUTOFF, leadingWeights, orderOption, windowWidth } from './weights.js';

/** Fewer filtered values than this say nothing about a unit root. */
export const FEWEST_TESTED = 20;

export const searchOptions = {
  grid: z.array(orderOption).min(1).optional().describe('The values of d to try. By default 0 to 1 in steps of 0.05.'),
  cutoff: cutoffOption.optional().describe('The smallest weight kept. By default 1e-5, raised until the window fits.'),
  maxWidth: bars(2)
    .optional()
    .describe('The widest window allowed. Without a cutoff, a quarter of the data by default.'),
  significance: z
    .enum(['1%', '5%', '10%'])
    .default('5%')
    .describe('The level at which the unit root must be rejected.'),
  ...adfOptions,
};

const schema = z.strictObject({
  opening: bars(FEWEST_TESTED).optional().describe('Search on this many leading values only.'),
  ...searchOptions,
});

export type MinimumDOptions = z.input<typeof schema>;

export interface MinimumDRow {
  d: number;
  /** Pass this to `fracDiff` with `d` to get the filter that was tested. */
  cutoff: number;
  /** The number of weights. */
  width: number;
  /** The share of the level that the truncated filter lets through. Far from 0, a unit root survives in the output. */
  weightSum: number;
  lags: number;
  statistic: number;
  criticalValue: number;
  pValue: number;
  /** With the undifferenced series. */
  correlation: number;
  /** Whether the test rejects a unit root. */
  passed: boolean;
}

/** The row of the smallest d that passed, or of the largest d if none did, and the whole table. */
export interface MinimumD extends MinimumDRow {
  table: MinimumDRow[];
}

/** A cutoff of three significant digits that keeps at most `width` weights. */
function cutoffToFit(d: number, width: number): number {
  const firstDropped = Math.abs(leadingWeights(d, width + 1)[width]);
  return Math.min(1, Number((1.006 * firstDropped).toPrecision(3)));
}

export function searchD(series: Float64Array, settings: Omit<z.output<typeof schema>, 'opening'>): MinimumD {
  const { grid = Array.from({ length: 21 }, (_, step) => step / 20), significance } = settings;
  const tested = Math.max(FEWEST_TESTED, adfMinimumLength(settings));
  const fittingWidth = Math.max(2, Math.min(series.length >> 2, series.length - tested + 1));
  const maxWidth = settings.maxWidth ?? (settings.cutoff === undefined ? fittingWidth : undefined);
  const table = grid
    .toSorted((a, b) => a - b)
    .map((d): MinimumDRow => {
      const cutoff = Math.max(settings.cutoff ?? DEFAULT_CUTOFF, maxWidth ? cutoffToFit(d, maxWidth) : 0);
      const width = windowWidth(d, cutoff);
      requireRows(`minimumD, with a window of ${width} at d = ${d},`, width - 1 + tested, series.length);
      const filter = filterState(d, cutoff);
      const filtered = applyFilter(filter, series).subarray(width - 1);
      const { lags, statistic, pValue, criticalValues } = runAdf('minimumD', filtered, settings);
      const criticalValue = criticalValues[significance];
      return {
        d,
        cutoff,
        width,
        weightSum: sum(filter.weights),
        lags,
        statistic,
        criticalValue,
        pValue,
        correlation: correlation(filtered, series.subarray(width - 1)) || 0,
        passed: statistic < criticalValue,
      };
    });
  return { ...(table.find((row) => row.passed) ?? table[table.length - 1]), table };
}

/**
 * The smallest d at which the fixed-width filter's output passes the ADF test (§5.6). Pass log prices, and only an
 * opening stretch that will not be traded (or set `opening`). Snippet 5.4 uses one lag and a cutoff of 0.01, which
 * passes most pure random walks at d = 0.4. Here AIC chooses the lags, and the result reports the weights' sum.
 */
export function minimumD(series: Numbers, options: MinimumDOptions = {}): MinimumD {
  const settings = parseOptions(schema, options, 'minimumD');
  const [values] = completeRows('minimumD', { series });
  requireRows('minimumD', settings.opening ?? FEWEST_TESTED, values.length);
  return searchD(values.subarray(0, settings.opening), settings);
}
