import { concatRows } from '@afml/core';
import { sum } from '@afml/core/stats';
import type { Operator } from './conjugate-gradient.js';
import type { DesignMatrix } from './design-matrix.js';
import { type EachSolver, eachSolver } from './each-solver.js';

/** Keeps the factor defined when columns repeat each other. It does not move the optimum. */
const DAMPING = 1e-11;

/**
 * A rough inverse of the log-loss's Hessian, which takes every class's block for a rescaled copy of one matrix. That
 * matrix starts as a diagonal. It is formed in full, and later renewed, whenever the products with the Hessian since
 * the last time have cost as much as that would. So easy problems never pay for it, and hard ones get Newton's steps.
 */
export class LogisticPreconditioner {
  /** Each column's mean square, weighted by the rows' curvatures. */
  private meanSquares: Float64Array;
  /** Solves by the full matrix, scaled to a unit diagonal. */
  private solveEach: EachSolver | undefined;
  private uses = 0;
  private usesPerRenewal: number;

  constructor(
    private readonly design: DesignMatrix,
    private readonly weight: Float64Array,
    private readonly penalty: Float64Array,
  ) {
    const totalWeight = sum(weight);
    this.meanSquares = design.squares.map((squares) => squares / totalWeight);
    const { width, series } = design;
    this.usesPerRenewal = (width / 4 + (width * width) / (2 * weight.length)) / series.length;
  }

  /** `probabilities` has every class, the first included. The operator acts on the others' coefficients. */
  at(probabilities: readonly Float64Array[]): Operator {
    const blocks = probabilities.length === 2 ? probabilities.slice(1) : probabilities;
    const byRow = new Float64Array(this.weight.length);
    const curvatures = blocks.map((probability) => addCurvature(byRow, probability, this.weight));
    if (this.uses >= this.usesPerRenewal) this.renew(byRow, blocks.length);

    const { width } = this.design;
    const scales = curvatures.map((curvature) =>
      this.meanSquares.map((square, j) => 1 / Math.sqrt(curvature * square + this.penalty[j] || 1)),
    );
    const solve = (vectors: Float64Array[]): Float64Array[] => {
      this.uses++;
      const rescale = (vector: Float64Array, block: number): Float64Array => multiply(vector, scales[block]);
      const scaled = vectors.map(rescale);
      return (this.solveEach?.(scaled) ?? scaled).map(rescale);
    };
    if (blocks.length === 1) return (vector) => solve([vector.slice()])[0];
    return (vector) => {
      // Slopes sum to zero across classes, which gives the first class's. Steps are then measured against its step.
      const slopes = blocks.map((_, k) =>
        k === 0 ? new Float64Array(width) : vector.slice((k - 1) * width, k * width),
      );
      for (const slope of slopes.slice(1)) subtract(slopes[0], slope);
      const [first, ...others] = solve(slopes);
      return concatRows(others.map((step) => subtract(step, first)));
    };
  }

  private renew(curvature: Float64Array, blocks: number): void {
    const total = sum(curvature);
    if (total === 0) return;
    const matrix = this.design.gram(curvature);
    this.meanSquares = this.meanSquares.map((_, j) => matrix[j][j] / total);
    const roots = this.meanSquares.map((_, j) => Math.sqrt(matrix[j][j] + blocks * this.penalty[j] || 1));
    matrix.forEach((row, i) => {
      for (let j = 0; j < i; j++) row[j] /= roots[i] * roots[j];
      row[i] = 1 + DAMPING;
    });
    this.solveEach = eachSolver(matrix) ?? this.solveEach;
    this.uses = 0;
    // With several blocks, what is left is mostly how they differ, which no renewal mends.
    if (blocks > 1) this.usesPerRenewal *= 4;
  }
}

/** Adds one class's weighted p(1 − p) to each row's total, and returns its sum. */
function addCurvature(byRow: Float64Array, probability: Float64Array, weight: Float64Array): number {
  let total = 0;
  for (let row = 0; row < byRow.length; row++) {
    const curvature = weight[row] * probability[row] * (1 - probability[row]);
    byRow[row] += curvature;
    total += curvature;
  }
  return total;
}

function multiply(values: Float64Array, factors: Float64Array): Float64Array {
  for (let j = 0; j < values.length; j++) values[j] *= factors[j];
  return values;
}

function subtract(values: Float64Array, others: Float64Array): Float64Array {
  for (let j = 0; j < values.length; j++) values[j] -= others[j];
  return values;
}
