import { concatRows } from '@afml/core';
import { cholesky, leastSquares, solveCholesky } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';
import { centreOf, DesignMatrix } from './design-matrix.js';
import type { LinearScore } from './design.js';

/** The normal equations lose too many digits if earlier columns leave less than this share of one unexplained. */
const LEAST_PIVOT = 1e-7;
/** Each pass after the first solves for the error that rounding left in the one before. */
const PASSES = 2;

/** Undefined if some columns nearly repeat others. */
function byNormalEquations(
  design: DesignMatrix,
  y: Float64Array,
  weight: Float64Array,
  penalty: Float64Array,
): Float64Array | undefined {
  const gram = design.gram(weight);
  gram.forEach((row, j) => (row[j] = row[j] + penalty[j] || 1));
  const factor = cholesky(gram);
  if (!factor || factor.some((row, j) => row[j] ** 2 < LEAST_PIVOT * gram[j][j])) return undefined;

  const beta = new Float64Array(design.width);
  const [series] = design.series;
  for (let pass = 0; pass < PASSES; pass++) {
    design.combine(beta);
    for (let row = 0; row < y.length; row++) series[row] = weight[row] * (y[row] - series[row]);
    const slope = design.project().map((value, j) => value - penalty[j] * beta[j]);
    solveCholesky(factor, slope).forEach((step, j) => (beta[j] += step));
  }
  return beta;
}

/** The penalty is one further row a feature, of weight α, which asks its coefficient to be zero. */
function byOrthogonalising(
  columns: readonly Float64Array[],
  y: Float64Array,
  weight: Float64Array,
  alpha: number,
): Float64Array {
  const count = columns.length;
  const extended = [...columns, y].map((column, j) =>
    concatRows([column, Float64Array.from({ length: count }, (_, row) => Number(row === j))]),
  );
  return leastSquares(extended.slice(0, count), extended[count], {
    weight: concatRows([weight, new Float64Array(count).fill(alpha)]),
  }).coefficients;
}

function minus(column: Float64Array, centre: number): Float64Array {
  const result = new Float64Array(column.length);
  for (let row = 0; row < result.length; row++) result[row] = column[row] - centre;
  return result;
}

/** Minimises Σ wᵢ(yᵢ − xᵢβ − b)² + α‖β‖². */
export function solveRidge(
  columns: readonly Float64Array[],
  y: Float64Array,
  weight: Float64Array,
  { alpha, fitIntercept }: { alpha: number; fitIntercept: boolean },
): LinearScore {
  const design = new DesignMatrix(columns, weight, fitIntercept, 1);
  const level = fitIntercept ? centreOf(y, weight, sum(weight)) : 0;
  const target = minus(y, level);
  const beta =
    byNormalEquations(design, target, weight, design.penalties(alpha)) ??
    byOrthogonalising(
      columns.map((column, j) => minus(column, design.centres[j])),
      target,
      weight,
      alpha,
    );
  const { intercept, coefficients } = design.uncentred(beta);
  design.release();
  return { intercept: level + intercept, coefficients };
}
