import type { Cuts } from './cuts.js';

/**
 * Picks the best of at least one cut, and leaves its gain in `cuts.gain`. A later cut must win by more than
 * `tolerance`, so that ties are settled by order and not by rounding, which rescaling the weights would change.
 */
type Criterion = (cuts: Cuts, tolerance: number) => number;

/** The fall in weighted squared error. On class indicators this is the Gini criterion. */
export const leastSquaredError: Criterion = (cuts, tolerance) => {
  const { leftWeight, leftSums, nodeSums, nodeWeight, outputs, size } = cuts;
  const firstMean = nodeSums[0] / nodeWeight;
  let best = 0;
  let toBeat = -1;
  for (let cut = 0; cut < size; cut++) {
    const weight = leftWeight[cut];
    const firstExcess = leftSums[cut * outputs] - weight * firstMean;
    let squares = firstExcess * firstExcess;
    for (let k = 1; k < outputs; k++) {
      const excess = leftSums[cut * outputs + k] - (weight * nodeSums[k]) / nodeWeight;
      squares += excess * excess;
    }
    const balance = weight * (nodeWeight - weight);
    if (squares > toBeat * balance) {
      best = cut;
      toBeat = squares / balance + tolerance / nodeWeight;
    }
  }
  cuts.gain = toBeat * nodeWeight - tolerance;
  return best;
};

/**
 * The fall in weighted entropy. Logarithms are the cost, so the Gini winner sets a first mark, and a cut is
 * evaluated only if an upper bound on its gain passes the mark. The choice is the same as without the bound.
 */
export const leastEntropy: Criterion = (cuts, tolerance) => {
  const first = leastSquaredError(cuts, tolerance);
  return cuts.outputs === 1 ? refineTwoClasses(cuts, first, tolerance) : refineManyClasses(cuts, first, tolerance);
};

function xLogX(x: number): number {
  return x > 0 ? x * Math.log(x) : 0;
}

function twoClassEntropy(weight: number, positive: number): number {
  const share = positive / weight;
  return -weight * (xLogX(share) + xLogX(1 - share));
}

function refineTwoClasses(cuts: Cuts, first: number, tolerance: number): number {
  const { leftWeight, leftSums, nodeWeight, size } = cuts;
  const positive = cuts.nodeSums[0];
  const share = positive / nodeWeight;
  const variance = share * (1 - share);
  const parent = twoClassEntropy(nodeWeight, positive);
  let best = first;
  let gain = -Infinity;
  for (let i = -1; i < size; i++) {
    const cut = i < 0 ? first : i;
    const left = leftWeight[cut];
    const right = nodeWeight - left;
    const sum = leftSums[cut];
    const squared = (sum - left * share) ** 2;
    // KL(q, p) is at most (q - p)² / (p(1 - p)) ...
    if (squared * nodeWeight < gain * variance * left * right) continue;
    // ... and, by Taylor's theorem, at most (q - p)² / 2 over the smaller of p(1 - p) and q(1 - q).
    const leftSpread = Math.min(left * variance, sum * (1 - sum / left));
    const rightSpread = Math.min(right * variance, (positive - sum) * (1 - (positive - sum) / right));
    const bounded = leftSpread > 0 && rightSpread > 0;
    if (bounded && squared * (leftSpread + rightSpread) < 2 * gain * leftSpread * rightSpread) continue;
    const exact = parent - twoClassEntropy(left, sum) - twoClassEntropy(right, positive - sum);
    if (exact > gain + tolerance) {
      best = cut;
      gain = exact;
    }
  }
  cuts.gain = gain;
  return best;
}

function refineManyClasses(cuts: Cuts, first: number, tolerance: number): number {
  const { leftWeight, leftSums, nodeSums, nodeWeight, outputs, size } = cuts;
  let parent = xLogX(nodeWeight);
  for (let k = 0; k < outputs; k++) parent -= xLogX(nodeSums[k]);
  let best = first;
  let gain = -Infinity;
  for (let i = -1; i < size; i++) {
    const cut = i < 0 ? first : i;
    const left = leftWeight[cut];
    const right = nodeWeight - left;
    // Pearson's chi-squared bounds the gain from above.
    let chiSquared = 0;
    for (let k = 0; k < outputs; k++) {
      if (nodeSums[k] > 0)
        chiSquared += (leftSums[cut * outputs + k] * nodeWeight - left * nodeSums[k]) ** 2 / nodeSums[k];
    }
    if (chiSquared < gain * left * right) continue;
    let exact = parent - xLogX(left) - xLogX(right);
    for (let k = 0; k < outputs; k++) {
      const sum = leftSums[cut * outputs + k];
      exact += xLogX(sum) + xLogX(nodeSums[k] - sum);
    }
    if (exact > gain + tolerance) {
      best = cut;
      gain = exact;
    }
  }
  cuts.gain = gain;
  return best;
}
