import { dot } from '@afml/core/linalg';
import { mean } from '@afml/core/stats';
import { RecursiveRegression } from '../regression/recursive-regression.js';

/** Cross-products lose this share of a column's variation before the slower, stable method takes over. */
const ILL_CONDITIONED = 1e-7;

/** What each regressor adds to the ones before it: enough to compare all nested models and test the last regressor. */
export interface NestedFit {
  rows: number;
  coefficients: Float64Array;
  explained: Float64Array;
  residual: number;
}

/** A column of the regression. `lag` marks a view of the changes that many steps back; the response has lag 0. */
interface Column {
  values: Float64Array;
  lag?: number;
}

function subtract(values: Float64Array, origin: number): Float64Array {
  for (let i = 0; i < values.length; i++) values[i] -= origin;
  return values;
}

function powerOfTime(rows: number, power: number): Column {
  const values = new Float64Array(rows).fill(1);
  for (let k = 0; k < power; k++) for (let i = 0; i < rows; i++) values[i] *= (2 * i) / rows - 1;
  return { values };
}

/** Products of the changes at lags a ≤ b. Each differs from the one at a − 1, b − 1 by two end terms. */
function lagProducts(views: Float64Array[]): Float64Array[] {
  const last = views[0].length - 1;
  const products: Float64Array[] = [Float64Array.from(views, (view) => dot(views[0], view))];
  for (let a = 1; a < views.length; a++) {
    products.push(new Float64Array(views.length));
    for (let b = a; b < views.length; b++) {
      products[a][b] = products[a - 1][b - 1] + views[a][0] * views[b][0] - views[a - 1][last] * views[b - 1][last];
    }
  }
  return products;
}

/** Gaussian elimination of the cross-products. Gives nothing if the columns are too nearly collinear for it. */
function fitByCrossProducts(columns: Column[], views: Float64Array[]): NestedFit | undefined {
  const lagged = lagProducts(views);
  const product = (x: Column, y: Column): number =>
    x.lag === undefined || y.lag === undefined
      ? dot(x.values, y.values)
      : lagged[Math.min(x.lag, y.lag)][Math.max(x.lag, y.lag)];
  const gram = columns.map((x, i) => Float64Array.from(columns, (y, j) => (j < i ? 0 : product(x, y))));
  const floors = gram.map(
    (row, i) => ILL_CONDITIONED * (columns[i].lag === undefined ? row[i] : Math.max(row[i], lagged[0][0])),
  );
  const response = columns.length - 1;
  const coefficients = new Float64Array(response);
  const explained = new Float64Array(response);
  for (let j = 0; j <= response; j++) {
    const pivot = gram[j];
    if (!(pivot[j] > floors[j])) return undefined;
    if (j === response) break;
    coefficients[j] = pivot[response] / pivot[j];
    explained[j] = coefficients[j] * pivot[response];
    for (let i = j + 1; i <= response; i++) {
      const factor = pivot[i] / pivot[j];
      for (let k = i; k <= response; k++) gram[i][k] -= factor * pivot[k];
    }
  }
  return { rows: views[0].length, coefficients, explained, residual: gram[response][response] };
}

function fitByRotations(columns: Column[]): NestedFit {
  const fit = new RecursiveRegression(columns.length - 1);
  for (let i = 0; i < columns[0].values.length; i++) {
    for (let j = 0; j < columns.length; j++) fit.row[j] = columns[j].values[i];
    fit.add();
  }
  const coefficients = fit.pivots.map((_, j) => fit.projection(j));
  const explained = fit.pivots.map((pivot, j) => pivot * coefficients[j] ** 2);
  return { rows: fit.rows, coefficients, explained, residual: fit.residualSquares };
}

/**
 * Regresses each change on `terms` powers of time, the previous level and `lags` earlier changes. The level goes before
 * the lags to compare lag counts, or after them to be tested.
 */
export function adfRegression(series: Float64Array, lags: number, terms: number, level: 'first' | 'last'): NestedFit {
  const rows = series.length - 1 - lags;
  const changes = new Float64Array(series.length - 1);
  for (let i = 0; i < changes.length; i++) changes[i] = series[i + 1] - series[i];
  const levels = series.slice(lags, lags + rows);
  // With a constant in the regression, centring changes nothing but the rounding.
  if (terms > 0) for (const values of [changes, levels]) subtract(values, mean(values));
  const views = Array.from({ length: lags + 1 }, (_, lag) => changes.subarray(lags - lag, lags - lag + rows));
  const [response, ...lagged]: Column[] = views.map((values, lag) => ({ values, lag }));
  const columns = [
    ...Array.from({ length: terms }, (_, power) => powerOfTime(rows, power)),
    ...(level === 'first' ? [{ values: levels }, ...lagged] : [...lagged, { values: levels }]),
    response,
  ];
  return fitByCrossProducts(columns, views) ?? fitByRotations(columns);
}
