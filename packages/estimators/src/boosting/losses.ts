import { weightedMean } from '../linear/design.js';
import { softmax } from '../probability/softmax.js';

/** What boosting minimises. It keeps one series of scores for each entry of `baseline`. */
export interface Loss {
  baseline: Float64Array;
  /** Called once a round, before any score changes. Its result writes one score's weighted curvatures and residuals. */
  derivatives(scores: readonly Float64Array[]): (score: number, pairs: Float64Array) => void;
}

export function squaredError(y: Float64Array, weight: Float64Array): Loss {
  return {
    baseline: Float64Array.of(weightedMean(y, weight)),
    derivatives:
      ([score]) =>
      (_, pairs) => {
        for (let row = 0; row < y.length; row++) {
          pairs[2 * row] = weight[row];
          pairs[2 * row + 1] = weight[row] * (y[row] - score[row]);
        }
      },
  };
}

function writeBinary(score: Float64Array, positions: Float64Array, weight: Float64Array, pairs: Float64Array): void {
  for (let row = 0; row < positions.length; row++) {
    const probability = 1 / (1 + Math.exp(-score[row]));
    pairs[2 * row] = weight[row] * probability * (1 - probability);
    pairs[2 * row + 1] = weight[row] * (positions[row] - probability);
  }
}

/** Log-loss for two classes, on one score: the log-odds of the second. */
export function binaryLogLoss(positions: Float64Array, weight: Float64Array, shares: Float64Array): Loss {
  return {
    baseline: Float64Array.of(Math.log(shares[1] / shares[0])),
    derivatives:
      ([score]) =>
      (_, pairs) =>
        writeBinary(score, positions, weight, pairs),
  };
}

/** Log-loss on one score a class. A class with no weight starts, and stays, at −Infinity. */
export function multinomialLogLoss(positions: Float64Array, weight: Float64Array, shares: Float64Array): Loss {
  return {
    baseline: shares.map(Math.log),
    derivatives(scores) {
      const probabilities = softmax(scores.map((score) => score.slice()));
      return (k, pairs) => {
        const probability = probabilities[k];
        for (let row = 0; row < positions.length; row++) {
          pairs[2 * row] = weight[row] * probability[row] * (1 - probability[row]);
          pairs[2 * row + 1] = weight[row] * (+(positions[row] === k) - probability[row]);
        }
      };
    },
  };
}
