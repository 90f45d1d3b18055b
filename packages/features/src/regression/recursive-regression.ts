import { tValue } from './t-value.js';

/** What is left of a regressor, relative to its value, when it only repeats the ones before it. */
const COLLINEAR = 1e-9;

/**
 * Least squares that takes one row at a time, by Givens rotations without square roots (Gentleman, 1973).
 * A row costs O(k²), and no cross-products are formed, so none can cancel.
 */
export class RecursiveRegression {
  /** Fill with the regressors and then the response, and call `add`. */
  readonly row: Float64Array;
  /** Each regressor's sum of squares after the earlier ones are projected out. */
  readonly pivots: Float64Array;
  residualSquares = 0;
  rows = 0;
  /** The unit upper triangle, with the response as its last column. */
  private readonly triangle: Float64Array;
  private readonly reduced: Float64Array;

  constructor(readonly regressors: number) {
    this.row = new Float64Array(regressors + 1);
    this.reduced = new Float64Array(regressors + 1);
    this.pivots = new Float64Array(regressors);
    this.triangle = new Float64Array(regressors * (regressors + 1));
  }

  reset(): void {
    this.pivots.fill(0);
    this.triangle.fill(0);
    this.residualSquares = this.rows = 0;
  }

  /** Adds `row`. Returns its recursive residual, or NaN if the earlier rows could not predict it. */
  add(): number {
    const { row, reduced, pivots, triangle, regressors } = this;
    for (let j = 0; j <= regressors; j++) reduced[j] = row[j];
    this.rows++;
    let weight = 1;
    for (let j = 0, base = 0; j < regressors; j++, base += regressors + 1) {
      const x = reduced[j];
      const before = pivots[j];
      if (before === 0 && Math.abs(x) <= COLLINEAR * Math.abs(row[j])) continue;
      const inverse = 1 / (pivots[j] = before + weight * x * x);
      const kept = before * inverse;
      const gain = weight * x * inverse;
      weight *= kept;
      for (let k = j + 1; k <= regressors; k++) {
        const value = reduced[k];
        reduced[k] = value - x * triangle[base + k];
        triangle[base + k] = kept * triangle[base + k] + gain * value;
      }
      if (before === 0) return NaN;
    }
    this.residualSquares += weight * reduced[regressors] * reduced[regressors];
    return Math.sqrt(weight) * reduced[regressors];
  }

  /** The coefficient of regressor j in the regression on regressors 0..j. */
  projection(j: number): number {
    return this.triangle[j * (this.regressors + 1) + this.regressors];
  }

  /** The t-value of the last regressor. */
  lastTValue(): number {
    const last = this.regressors - 1;
    const slope = this.projection(last);
    return tValue(slope, this.pivots[last] * slope * slope, this.residualSquares, this.rows - this.regressors);
  }
}
