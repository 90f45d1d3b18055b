import { AfmlError, parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';
import { completeRows, requireRows } from '../formula/checks.js';
import { PERFECT_FIT, tValue } from '../regression/t-value.js';
import { adfRegression } from './adf-regression.js';
import {
  deterministicTerms,
  mackinnonCriticalValues,
  mackinnonPValue,
  REGRESSIONS,
  type AdfCriticalValues,
} from './mackinnon.js';

const lagCount = z.int().min(0).max(1000);

export const adfOptions = {
  lags: z
    .union([lagCount, z.enum(['aic', 'bic', 't-stat'])])
    .default('aic')
    .describe('How many lagged changes to include, or the criterion that chooses.'),
  maxLags: lagCount.optional().describe('The most lags that a criterion tries. By default 12·(n/100)^¼.'),
  regression: z
    .enum(REGRESSIONS)
    .default('c')
    .describe('n: no constant; c: constant; ct: and trend; ctt: and squared trend.'),
};

const schema = z.strictObject(adfOptions);
export type AdfOptions = z.input<typeof schema>;
export type AdfSettings = z.output<typeof schema>;

export interface AdfResult {
  statistic: number;
  pValue: number;
  lags: number;
  /** Rows of the final regression. */
  rows: number;
  criticalValues: AdfCriticalValues;
}

/** The normal's 95% quantile: general-to-specific selection keeps the longest lag that is this significant. */
const SIGNIFICANT_LAG = 1.6448536269514722;

/** Every candidate is fitted on the same rows, so that their criteria compare. */
function chooseLags(series: Float64Array, maxLags: number, terms: number, criterion: 'aic' | 'bic' | 't-stat'): number {
  const { rows, explained, residual } = adfRegression(series, maxLags, terms, 'first');
  const penalty = criterion === 'aic' ? 2 : Math.log(rows);
  const floor = PERFECT_FIT * explained.reduce((total, squares) => total + squares, residual);
  let left = residual;
  let best = { lags: 0, score: Infinity };
  for (let lags = maxLags; lags >= 0; lags--) {
    const added = explained[terms + lags];
    const score = rows * Math.log(Math.max(left, floor)) + penalty * lags;
    if (criterion !== 't-stat' && score <= best.score) best = { lags, score };
    if (criterion === 't-stat' && tValue(1, added, left, rows - terms - lags - 1) >= SIGNIFICANT_LAG) return lags;
    left += added;
  }
  return best.lags;
}

/** The shortest series that the settings can be tested on. */
export function adfMinimumLength({ lags, maxLags = 0, regression }: AdfSettings): number {
  return 2 * ((typeof lags === 'number' ? lags : maxLags) + Math.max(1, deterministicTerms(regression)) + 1);
}

export function runAdf(owner: string, series: Float64Array, settings: AdfSettings): AdfResult {
  if (typeof settings.lags === 'number' && settings.maxLags !== undefined) {
    throw new AfmlError('bad-option', `${owner} got maxLags together with a fixed number of lags.`, {
      remedy: "Drop maxLags, or set lags to 'aic', 'bic' or 't-stat'.",
      option: 'maxLags',
    });
  }
  requireRows(owner, adfMinimumLength(settings), series.length);
  const { regression } = settings;
  const terms = deterministicTerms(regression);
  const schwert = Math.ceil(12 * (series.length / 100) ** 0.25);
  const maxLags = settings.maxLags ?? Math.min(schwert, (series.length >> 1) - Math.max(1, terms) - 1);
  const lags = typeof settings.lags === 'number' ? settings.lags : chooseLags(series, maxLags, terms, settings.lags);
  const { rows, coefficients, explained, residual } = adfRegression(series, lags, terms, 'last');
  const level = terms + lags;
  const statistic = tValue(coefficients[level], explained[level], residual, rows - level - 1);
  const criticalValues = mackinnonCriticalValues(rows, regression);
  return { statistic, pValue: mackinnonPValue(statistic, regression), lags, rows, criticalValues };
}

/**
 * The augmented Dickey–Fuller test: a small p-value rejects a unit root. Lag selection, MacKinnon's p-values and the
 * critical values follow statsmodels' `adfuller`. Leading NaN values are skipped, and a constant series gives 0.
 */
export function adfTest(series: Numbers, options: AdfOptions = {}): AdfResult {
  const settings = parseOptions(schema, options, 'adfTest');
  return runAdf('adfTest', completeRows('adfTest', { series })[0], settings);
}
