import { AfmlError } from '@afml/core';
import { dot } from '@afml/core/linalg';
import { conjugateGradient } from './conjugate-gradient.js';
import { DesignMatrix } from './design-matrix.js';
import type { LinearScore } from './design.js';
import { LogisticPreconditioner } from './logistic-preconditioner.js';

const MAX_STEPS = 200;
const MAX_HALVINGS = 40;
/** Newton stops when its next step promises less than this share of the loss. */
const CONVERGED = 1e-15;

interface LogisticProblem {
  columns: readonly Float64Array[];
  /** For each class but the first, the share of each row that belongs to it. */
  targets: readonly Float64Array[];
  weight: Float64Array;
  /** The strength of the L2 penalty. */
  penalty: number;
  fitIntercept: boolean;
}

/**
 * Minimises weighted log-loss plus an L2 penalty by Newton's method, each step found by conjugate gradients. Returns,
 * for each class but the first, its log-odds against the first. With three or more classes the penalty falls on the
 * coefficients after centring across classes, which is the symmetric multinomial model without its redundant direction.
 */
export function solveLogistic({ columns, targets, weight, penalty, fitIntercept }: LogisticProblem): LinearScore[] {
  if (targets.length === 0) return [];
  const design = new DesignMatrix(columns, weight, fitIntercept, targets.length);
  const { width } = design;
  const penalties = design.penalties(penalty);
  const beta = minimise(
    new Objective(design, targets, weight, penalties),
    new LogisticPreconditioner(design, weight, penalties),
    new Float64Array(targets.length * width),
  );
  design.release();
  return targets.map((_, k) => design.uncentred(beta.subarray(k * width, (k + 1) * width)));
}

function minimise(objective: Objective, preconditioner: LogisticPreconditioner, start: Float64Array): Float64Array {
  let beta = start;
  let loss = objective.moveTo(beta);
  for (let step = 0; step < MAX_STEPS; step++) {
    const gradient = objective.gradient(beta);
    const roughInverse = preconditioner.at(objective.probabilities);
    // Far from the optimum an exact step is wasted, and overshoots.
    const goalFor = (size: number): number => size * Math.max(1e-3, Math.min(0.1, Math.sqrt(size / (1 + loss))));
    const direction = conjugateGradient((vector) => objective.hessianTimes(vector), roughInverse, gradient, goalFor);
    if (!direction) break;
    const from = beta;
    const allowed = loss + 1e-12 * (1 + loss);
    for (let halvings = 0; halvings < MAX_HALVINGS; halvings++) {
      beta = from.map((value, i) => value - direction[i] / 2 ** halvings);
      loss = objective.moveTo(beta);
      if (loss <= allowed) break;
    }
    if (dot(gradient, direction) <= CONVERGED * (1 + allowed)) return loss <= allowed ? beta : from;
  }
  throw new AfmlError('bad-input', 'Logistic regression did not converge', {
    remedy: 'Scale the features, or lower C',
  });
}

/** The penalised loss and its derivatives, at the coefficients that it was last moved to. */
class Objective {
  /** For every class, the first included. */
  readonly probabilities: Float64Array[];
  /** Room for a value a row. */
  private readonly scratch: Float64Array;

  constructor(
    private readonly design: DesignMatrix,
    private readonly targets: readonly Float64Array[],
    private readonly weight: Float64Array,
    private readonly penalties: Float64Array,
  ) {
    this.probabilities = Array.from({ length: targets.length + 1 }, () => new Float64Array(weight.length));
    this.scratch = new Float64Array(weight.length);
  }

  /** Returns the loss there. */
  moveTo(beta: Float64Array): number {
    const { targets, weight, probabilities } = this;
    const scores = this.design.series;
    this.design.combine(beta);
    let loss = dot(beta, this.addPenalty(new Float64Array(beta.length), beta)) / 2;
    for (let row = 0; row < weight.length; row++) {
      let largest = 0;
      for (let k = 0; k < scores.length; k++) largest = Math.max(largest, scores[k][row]);
      let total = (probabilities[0][row] = Math.exp(-largest));
      let fitted = 0;
      for (let k = 0; k < scores.length; k++) {
        total += probabilities[k + 1][row] = Math.exp(scores[k][row] - largest);
        fitted += targets[k][row] * scores[k][row];
      }
      for (let k = 0; k <= scores.length; k++) probabilities[k][row] /= total;
      loss += weight[row] * (largest - fitted + Math.log(total));
    }
    return loss;
  }

  gradient(beta: Float64Array): Float64Array {
    const { design, targets, weight, probabilities } = this;
    for (let k = 0; k < targets.length; k++) {
      const [residual, probability, target] = [design.series[k], probabilities[k + 1], targets[k]];
      for (let row = 0; row < weight.length; row++) residual[row] = weight[row] * (probability[row] - target[row]);
    }
    return this.addPenalty(design.project(), beta);
  }

  hessianTimes(vector: Float64Array): Float64Array {
    const { design, weight, probabilities } = this;
    design.combine(vector);
    const expected = this.scratch.fill(0);
    for (let k = 0; k < design.series.length; k++) {
      const [change, probability] = [design.series[k], probabilities[k + 1]];
      for (let row = 0; row < weight.length; row++) expected[row] += probability[row] * change[row];
    }
    for (let k = 0; k < design.series.length; k++) {
      const [change, probability] = [design.series[k], probabilities[k + 1]];
      for (let row = 0; row < weight.length; row++)
        change[row] = weight[row] * probability[row] * (change[row] - expected[row]);
    }
    return this.addPenalty(design.project(), vector);
  }

  /** Adds the penalty's gradient at `beta` to `total`. */
  private addPenalty(total: Float64Array, beta: Float64Array): Float64Array {
    const { penalties } = this;
    const width = penalties.length;
    const classes = this.probabilities.length;
    for (let j = 0; j < width; j++) {
      let centre = 0;
      if (classes > 2) for (let i = j; i < beta.length; i += width) centre += beta[i] / classes;
      for (let i = j; i < beta.length; i += width) total[i] += penalties[j] * (beta[i] - centre);
    }
    return total;
  }
}
