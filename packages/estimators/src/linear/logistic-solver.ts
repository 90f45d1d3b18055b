import { AfmlError } from '@afml/core';
import { cholesky, dot, dotEach, solveCholesky, zeroMatrix } from '@afml/core/linalg';
import { softmax } from '../probability/softmax.js';
import { conjugateGradient } from './conjugate-gradient.js';
import { scoreRows } from './design.js';

const MAX_STEPS = 200;
const MAX_HALVINGS = 40;
/** Newton stops when its next step promises less than this share of the loss. */
const CONVERGED = 1e-15;
/** Keeps the step defined when columns repeat each other. It slows the search a little and does not move the optimum. */
const DAMPING = 1e-11;
/** With more coefficients than this, forming the Hessian costs more than stepping without it. */
const MOST_FACTORED = 300;

export interface LogisticProblem {
  /** Regressors, including any constant. */
  columns: readonly Float64Array[];
  /** For each class but the first, the share of each row that belongs to it. */
  targets: readonly Float64Array[];
  weight: Float64Array;
  /** The strength of the L2 penalty on each column. */
  penalty: readonly number[];
}

/**
 * Minimises weighted log-loss plus an L2 penalty by Newton's method. Returns, for each class but the first, the
 * coefficients of its log-odds against the first. With three or more classes the penalty falls on the coefficients
 * after centring across classes, which is the symmetric multinomial model without its redundant direction.
 */
export function solveLogistic(problem: LogisticProblem): Float64Array[] {
  const width = problem.columns.length;
  let beta: Float64Array = new Float64Array(problem.targets.length * width);
  let current = evaluate(problem, beta);
  for (let step = 0; step < MAX_STEPS; step++) {
    const gradient = gradientAt(problem, beta, current.probabilities);
    const direction =
      beta.length > MOST_FACTORED
        ? hessianFreeDirection(problem, current.probabilities, gradient)
        : newtonDirection(hessianAt(problem, current.probabilities), gradient);
    if (!direction) break;
    const promised = dot(gradient, direction);
    const from = beta;
    const loss = current.loss;
    for (let halvings = 0, length = 1; halvings < MAX_HALVINGS; halvings++, length /= 2) {
      beta = from.map((value, i) => value - length * direction[i]);
      current = evaluate(problem, beta);
      if (current.loss <= loss * (1 + 1e-12)) break;
    }
    if (promised <= CONVERGED * (1 + loss))
      return problem.targets.map((_, k) => beta.slice(k * width, (k + 1) * width));
  }
  throw new AfmlError('bad-input', 'Logistic regression did not converge', {
    remedy: 'Scale the features, or lower C.',
  });
}

/** Rounding can spoil the Hessian when probabilities near 0 or 1, so the damping rises until it factors. */
function newtonDirection(hessian: Float64Array[], gradient: Float64Array): Float64Array | undefined {
  for (let damping = DAMPING; damping < 1 / DAMPING; damping *= 100) {
    hessian.forEach((row, i) => (row[i] = row[i] * (1 + damping) || 1));
    const factor = cholesky(hessian);
    if (factor) return solveCholesky(factor, gradient);
  }
  return undefined;
}

/** How the penalty ties the coefficients of class `k` to those of class `l`. */
function coupling(classes: number, k: number, l: number): number {
  return Number(k === l) - (classes > 2 ? 1 / classes : 0);
}

function penaltyGradient({ targets, penalty }: LogisticProblem, beta: Float64Array): Float64Array {
  const width = penalty.length;
  return beta.map((_, i) => {
    const [k, j] = [Math.floor(i / width), i % width];
    let tied = 0;
    for (let l = 0; l < targets.length; l++) tied += coupling(targets.length + 1, k, l) * beta[l * width + j];
    return penalty[j] * tied;
  });
}

function scoresOf({ columns, targets, weight }: LogisticProblem, beta: Float64Array): Float64Array[] {
  return targets.map((_, k) =>
    scoreRows({ intercept: 0, coefficients: beta.subarray(k * columns.length) }, columns, weight.length),
  );
}

function evaluate(problem: LogisticProblem, beta: Float64Array): { loss: number; probabilities: Float64Array[] } {
  const { targets, weight } = problem;
  const rows = weight.length;
  const scores = scoresOf(problem, beta);
  let loss = dot(beta, penaltyGradient(problem, beta)) / 2;
  for (let row = 0; row < rows; row++) {
    let largest = 0;
    for (const score of scores) largest = Math.max(largest, score[row]);
    let total = Math.exp(-largest);
    let fitted = 0;
    for (let k = 0; k < scores.length; k++) {
      total += Math.exp(scores[k][row] - largest);
      fitted += targets[k][row] * scores[k][row];
    }
    loss += weight[row] * (largest - fitted + Math.log(total));
  }
  return { loss, probabilities: softmax([new Float64Array(rows), ...scores]).slice(1) };
}

/** The penalty's gradient at `beta`, plus each class's residuals projected on the columns. */
function pullBack(problem: LogisticProblem, beta: Float64Array, residuals: Float64Array[]): Float64Array {
  const { columns } = problem;
  const total = penaltyGradient(problem, beta);
  residuals.forEach((residual, k) =>
    dotEach(residual, columns).forEach((product, j) => (total[k * columns.length + j] += product)),
  );
  return total;
}

function gradientAt(problem: LogisticProblem, beta: Float64Array, probabilities: Float64Array[]): Float64Array {
  const { targets, weight } = problem;
  return pullBack(
    problem,
    beta,
    probabilities.map((probability, k) => probability.map((p, row) => weight[row] * (p - targets[k][row]))),
  );
}

function hessianFreeDirection(
  problem: LogisticProblem,
  probabilities: Float64Array[],
  gradient: Float64Array,
): Float64Array {
  const { columns, weight, penalty } = problem;
  const width = columns.length;
  const curvature = weight.map(
    (share, row) =>
      (share * probabilities.reduce((total, p) => total + p[row] * (1 - p[row]), 0)) / probabilities.length,
  );
  const diagonal = columns.map(
    (column, j) =>
      dot(
        column,
        column.map((value, row) => value * curvature[row]),
      ) + penalty[j] || 1,
  );
  // Every class is measured against the first, which ties them together; adding their sum undoes that tie.
  const roughInverse = (vector: Float64Array): Float64Array => {
    const sums = new Float64Array(width);
    vector.forEach((value, i) => (sums[i % width] += value));
    return vector.map((value, i) => (value + sums[i % width]) / diagonal[i % width]);
  };
  const hessianTimes = (vector: Float64Array): Float64Array => {
    const scores = scoresOf(problem, vector);
    for (let row = 0; row < weight.length; row++) {
      let expected = 0;
      for (let k = 0; k < scores.length; k++) expected += probabilities[k][row] * scores[k][row];
      for (let k = 0; k < scores.length; k++)
        scores[k][row] = weight[row] * probabilities[k][row] * (scores[k][row] - expected);
    }
    return pullBack(problem, vector, scores);
  };
  return conjugateGradient(hessianTimes, roughInverse, gradient);
}

/** Only the lower triangle is filled in, which is all that the factorisation reads. */
function hessianAt({ columns, weight, penalty }: LogisticProblem, probabilities: Float64Array[]): Float64Array[] {
  const width = columns.length;
  const hessian = zeroMatrix(probabilities.length * width, probabilities.length * width);
  const curvature = new Float64Array(weight.length);
  const scaled = new Float64Array(weight.length);
  for (let k = 0; k < probabilities.length; k++) {
    for (let l = 0; l <= k; l++) {
      const [own, other, same] = [probabilities[k], probabilities[l], Number(k === l)];
      for (let row = 0; row < scaled.length; row++) curvature[row] = weight[row] * own[row] * (same - other[row]);
      for (let i = 0; i < width; i++) {
        const column = columns[i];
        for (let row = 0; row < scaled.length; row++) scaled[row] = curvature[row] * column[row];
        const products = dotEach(scaled, columns.slice(0, i + 1));
        products[i] += penalty[i] * coupling(probabilities.length + 1, k, l);
        hessian[k * width + i].set(products, l * width);
        for (let j = 0; l < k && j < i; j++) hessian[k * width + j][l * width + i] = products[j];
      }
    }
  }
  return hessian;
}
