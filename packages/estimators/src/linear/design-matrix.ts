import { AfmlError } from '@afml/core';
import { dot, zeroMatrix } from '@afml/core/linalg';
import { sum } from '@afml/core/stats';
import { borrowKernel, type Kernel, returnKernel } from '../kernel.js';
import type { LinearScore } from './design.js';

/** The rows in a panel, as `assembly/design.ts` lays them out. */
const PANEL = 16;
/** The rows of a Gram matrix that are summed together, few enough to stay in cache. */
const BAND = 64;

/** Measured from a value that has weight, so that a constant column less its mean is exactly zero. */
export function centreOf(column: Float64Array, weight: Float64Array, totalWeight: number): number {
  const origin = column[weight.findIndex((value) => value > 0)];
  let total = 0;
  for (let row = 0; row < column.length; row++) total += weight[row] * (column[row] - origin);
  return origin + total / totalWeight;
}

/** Writes one column, less its centre, into its panels. Returns its weighted sum of squares. */
function place(
  column: Float64Array,
  centre: number,
  weight: Float64Array,
  panels: Float64Array,
  width: number,
): number {
  let squares = 0;
  for (let row = 0; row < column.length; row++) {
    const value = column[row] - centre;
    panels[(row & -PANEL) * width + (row & (PANEL - 1))] = value;
    squares += weight[row] * value * value;
  }
  if (Number.isFinite(squares)) return squares;
  throw new AfmlError('bad-input', 'A feature is too large to be squared', { remedy: 'Scale the features' });
}

/** A linear model's regressors in a kernel's memory. With an intercept they are centred, and a column of ones is last. */
export class DesignMatrix {
  readonly width: number;
  /** What was subtracted from each of the given columns. */
  readonly centres: Float64Array;
  /** Each column's weighted sum of squares. */
  readonly squares: Float64Array;
  /** Values by row, which `combine` writes and `project` reads. */
  readonly series: Float64Array[];

  private readonly kernel: Kernel;
  private readonly panels: number;
  private readonly arrays: Record<'design' | 'series' | 'weights' | 'sums' | 'scratch', Float64Array>;

  constructor(columns: readonly Float64Array[], weight: Float64Array, fitIntercept: boolean, seriesCount: number) {
    const rows = weight.length;
    const all = fitIntercept ? [...columns, new Float64Array(rows).fill(1)] : columns;
    const width = (this.width = all.length);
    this.panels = Math.ceil(rows / PANEL);
    const height = this.panels * PANEL;
    const { kernel, ...arrays } = borrowKernel({
      design: [Float64Array, height * width],
      series: [Float64Array, height * seriesCount],
      weights: [Float64Array, height],
      sums: [Float64Array, width * Math.max(BAND, seriesCount)],
      scratch: [Float64Array, PANEL],
    });
    this.kernel = kernel;
    this.arrays = arrays;
    // The rows that complete the last panel must count for nothing.
    arrays.design.fill(0, (height - PANEL) * width);
    arrays.series.fill(0);
    arrays.weights.fill(0);
    this.series = Array.from({ length: seriesCount }, (_, k) => arrays.series.subarray(k * height, k * height + rows));

    const totalWeight = sum(weight);
    this.centres = new Float64Array(columns.length);
    this.squares = Float64Array.from(all, (column, j) => {
      if (fitIntercept && j < columns.length) this.centres[j] = centreOf(column, weight, totalWeight);
      return place(column, this.centres[j] ?? 0, weight, arrays.design.subarray(j * PANEL), width);
    });
  }

  /** The matrix must not be used afterwards. */
  release(): void {
    returnKernel(this.kernel);
  }

  /** Sets each series to the matrix times its own stretch of `coefficients`. */
  combine(coefficients: Float64Array): void {
    const { design, series, sums } = this.arrays;
    const { kernel, panels, width } = this;
    sums.set(coefficients);
    kernel.combineColumns(series.byteOffset, design.byteOffset, panels, width, sums.byteOffset, this.series.length);
  }

  /** The dot product of each series with each column, series after series. */
  project(): Float64Array {
    const { design, series, sums } = this.arrays;
    const { kernel, panels, width } = this;
    const count = this.series.length;
    sums.fill(0, 0, count * width);
    kernel.projectOnColumns(sums.byteOffset, design.byteOffset, panels, width, series.byteOffset, count);
    return sums.slice(0, count * width);
  }

  /** The lower triangle of Xᵀ·diag(weight)·X. */
  gram(weight: Float64Array): Float64Array[] {
    const { design, weights, sums, scratch } = this.arrays;
    const { kernel, panels, width } = this;
    const result = zeroMatrix(width, width);
    weights.set(weight);
    for (let from = 0; from < width; from += BAND) {
      const to = Math.min(width, from + BAND);
      sums.fill(0);
      kernel.addGramBand(
        sums.byteOffset,
        design.byteOffset,
        panels,
        width,
        weights.byteOffset,
        from,
        to,
        scratch.byteOffset,
      );
      for (let i = from; i < to; i++) result[i].set(sums.subarray((i - from) * width, (i - from + 1) * width));
    }
    return result;
  }

  /** For each column, this penalty; for the column of ones, none. */
  penalties(strength: number): Float64Array {
    return new Float64Array(this.width).fill(strength, 0, this.centres.length);
  }

  /** The score of the columns as they were given, from coefficients of the matrix's own. */
  uncentred(beta: Float64Array): LinearScore {
    const coefficients = beta.slice(0, this.centres.length);
    return { intercept: (beta[coefficients.length] ?? 0) - dot(coefficients, this.centres), coefficients };
  }
}
