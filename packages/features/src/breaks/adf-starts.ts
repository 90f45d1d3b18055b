import { z } from 'zod';
import type { Parsed } from '../formula/formula.js';
import { bars } from '../formula/options.js';
import { RecursiveRegression } from '../regression/recursive-regression.js';
import { deterministicTerms, REGRESSIONS } from '../stationarity/mackinnon.js';
import { emptyHistory, type History } from '../window/history.js';
import { lengthConflict, lengthTags, maxLengthOption, scanBack } from './lookback.js';

export const backwardAdfOptions = {
  lags: z.int().min(0).max(100).default(1).describe('Lagged changes in each regression.'),
  minLength: bars(2).default(50).describe('The shortest regression, in rows.'),
  maxLength: maxLengthOption('regression rows'),
  regression: z
    .enum(REGRESSIONS)
    .default('c')
    .describe('n: no constant; c: constant; ct: and trend; ctt: and squared trend.'),
};

export type BackwardAdf = Parsed<typeof backwardAdfOptions>;

/** What SADF and its relatives share, less the step. */
export const backwardAdf = {
  conflict(options: BackwardAdf): string | undefined {
    const fewest = deterministicTerms(options.regression) + options.lags + 2;
    return options.minLength < fewest
      ? `these lags and terms need a minLength of at least ${fewest}`
      : lengthConflict(options);
  },
  tags: (options: BackwardAdf): (number | string)[] => [
    ...lengthTags(options),
    ...(options.regression === 'c' ? [] : [options.regression]),
  ],
  warmUp: ({ lags, minLength }: BackwardAdf): number => lags + minLength,
  memory: ({ lags, maxLength = Infinity }: BackwardAdf): number => lags + maxLength,
  init: emptyHistory,
};

/** t·|t| orders as t does, and spares a square root for each window. */
export const fromSignedSquare = (square: number): number => Math.sign(square) * Math.sqrt(Math.abs(square));

/** Any specification. Rows are added from the newest back, so each start costs one update. */
function scanByRotations(
  fit: RecursiveRegression,
  y: Float64Array,
  to: number,
  { lags, minLength }: BackwardAdf,
  squares: Float64Array,
): void {
  const { row, regressors } = fit;
  const terms = regressors - lags - 1;
  const origin = terms > 0 ? y[to - 1] : 0;
  fit.reset();
  for (let age = 0; age < minLength - 1 + squares.length; age++) {
    const t = to - age;
    for (let k = 0, power = 1; k < terms; k++, power *= age) row[k] = power;
    for (let k = 1; k <= lags; k++) row[terms + k - 1] = y[t - k] - y[t - k - 1];
    row[regressors - 1] = y[t - 1] - origin;
    row[regressors] = y[t] - y[t - 1];
    fit.add();
    if (age < minLength - 1) continue;
    const statistic = fit.lastTValue();
    squares[age - minLength + 1] = statistic * Math.abs(statistic);
  }
}

/** Sums are trusted while elimination leaves this share of them. */
const WELL_CONDITIONED = 1e-7;

/**
 * The usual specifications (a constant, perhaps a trend, at most one lag), several times faster: cross-products about the
 * newest row, held in registers. Returns false on meeting a flat or nearly exact window, which needs the rotations.
 */
function scanBySums(
  y: Float64Array,
  to: number,
  { lags, minLength, regression }: BackwardAdf,
  squares: Float64Array,
): boolean {
  const hasTrend = regression === 'ct';
  const coefficients = lags + (hasTrend ? 3 : 2);
  const change0 = y[to] - y[to - 1];
  const level0 = y[to - 1];
  const lag0 = level0 - y[to - 1 - lags];
  // Sums of the change d, the level x before it, the change l before that, and their products with each other and time t.
  let d = 0,
    x = 0,
    l = 0,
    dd = 0,
    xx = 0,
    ll = 0,
    dx = 0,
    dl = 0,
    xl = 0,
    dt = 0,
    xt = 0,
    lt = 0;
  for (let rows = 1, at = to; rows < minLength + squares.length; rows++, at--) {
    const before = y[at - 1];
    const change = y[at] - before - change0;
    const level = before - level0;
    const lag = before - y[at - 1 - lags] - lag0;
    dt += d += change;
    xt += x += level;
    lt += l += lag;
    dd += change * change;
    xx += level * level;
    ll += lag * lag;
    dx += change * level;
    dl += change * lag;
    xl += level * lag;
    if (rows < minLength) continue;
    // Project out the constant, the trend and then the lag. Each result is scaled up to spare a division.
    let changes = rows * dd - d * d;
    let levels = rows * xx - x * x;
    let lagged = rows * ll - l * l;
    let changeOnLevel = rows * dx - d * x;
    let changeOnLag = rows * dl - d * l;
    let levelOnLag = rows * xl - x * l;
    if (hasTrend) {
      const middle = (rows + 1) / 2;
      const scale = 3 / ((middle - 1) * middle);
      const changeTrend = dt - middle * d;
      const levelTrend = xt - middle * x;
      const lagTrend = lt - middle * l;
      changes -= scale * changeTrend * changeTrend;
      levels -= scale * levelTrend * levelTrend;
      lagged -= scale * lagTrend * lagTrend;
      changeOnLevel -= scale * levelTrend * changeTrend;
      changeOnLag -= scale * lagTrend * changeTrend;
      levelOnLag -= scale * lagTrend * levelTrend;
    }
    let floor = WELL_CONDITIONED * rows;
    if (lags === 1) {
      if (!(lagged > floor * ll)) return false;
      changes = lagged * changes - changeOnLag * changeOnLag;
      levels = lagged * levels - levelOnLag * levelOnLag;
      changeOnLevel = lagged * changeOnLevel - levelOnLag * changeOnLag;
      floor *= lagged;
    }
    const residual = levels * changes - changeOnLevel * changeOnLevel;
    if (!(levels > floor * xx && residual > floor * dd * levels && residual < Infinity)) return false;
    squares[rows - minLength] = (changeOnLevel * Math.abs(changeOnLevel) * (rows - coefficients)) / residual;
  }
  return true;
}

/** For each row of the chunk, hands `use` the t·|t| of the ADF regression from every start. It may reorder them. */
export function eachAdfScan(
  owner: string,
  history: History,
  chunk: Float64Array,
  options: BackwardAdf,
  use: (squares: Float64Array, row: number) => void,
): void {
  const { lags, minLength, maxLength = Infinity, regression } = options;
  const fit = new RecursiveRegression(deterministicTerms(regression) + lags + 1);
  const usual = lags <= 1 && (regression === 'c' || regression === 'ct');
  const buffer = new Float64Array(Math.min(maxLength, history.values.length + chunk.length));
  scanBack(owner, history, chunk, [minLength + lags + 1, maxLength + lags + 1], (values, from, to, row) => {
    const squares = buffer.subarray(0, to - from - lags - minLength + 1);
    const done = usual && scanBySums(values, to, options, squares);
    if (!done) scanByRotations(fit, values, to, options, squares);
    use(squares, row);
  });
}
