import { COUNTS } from './gradient-histograms';

/**
 * Looks through one feature's histogram of curvatures and residuals for a cut whose score, the sum over both sides of
 * residual² / (curvature + penalty), passes the best so far. Returns the last bin on its left, or -1.
 *
 * `search` holds ten doubles: the node's rows, curvature and residual; the least rows and curvature of a side; the
 * penalty; the margin by which a later cut must win; the score to beat, which is updated; and the least and the most
 * weight of the left side. If the least is positive, `weights` is a like histogram with weights for curvatures.
 */
export function improveCut(histogram: i32, weights: i32, search: i32, missingLeft: bool): i32 {
  const nodeCurvature = load<f64>(search, 8);
  const nodeResidual = load<f64>(search, 16);
  const minRows = i32(load<f64>(search, 24));
  const minCurvature = load<f64>(search, 32);
  const penalty = load<f64>(search, 40);
  const maxRows = i32(load<f64>(search)) - minRows;
  let toBeat = load<f64>(search, 56);

  const missing = histogram + 255 * 16;
  let rows = missingLeft ? load<i32>(histogram + 4 * 255, COUNTS) : 0;
  let curvature: f64 = missingLeft ? load<f64>(missing) : 0;
  let residual: f64 = missingLeft ? load<f64>(missing, 8) : 0;
  const minWeight = load<f64>(search, 64);
  let weight: f64 = missingLeft && minWeight > 0 ? load<f64>(weights, 255 * 16) : 0;
  let weighed = 0;
  let best = -1;
  for (let bin = 0, slot = histogram; bin < 255; bin++, slot += 16) {
    const count = load<i32>(histogram + 4 * bin, COUNTS);
    rows += count;
    curvature += load<f64>(slot);
    residual += load<f64>(slot, 8);
    if (rows < minRows) continue;
    if (rows > maxRows) break;
    const left = curvature + penalty;
    const right = nodeCurvature - curvature + penalty;
    const rest = nodeResidual - residual;
    const numerator = residual * residual * right + rest * rest * left;
    if (numerator <= toBeat * (left * right)) continue;
    if (count === 0 || curvature < minCurvature || nodeCurvature - curvature < minCurvature) continue;
    if (minWeight > 0) {
      for (; weighed <= bin; weighed++) weight += load<f64>(weights + 16 * weighed);
      if (weight < minWeight || weight > load<f64>(search, 72)) continue;
    }
    best = bin;
    toBeat = numerator / (left * right) + load<f64>(search, 48);
  }
  store<f64>(search, toBeat, 56);
  return best;
}
