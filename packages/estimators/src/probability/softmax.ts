/** Turns one array of scores per class into probabilities, in place. A score of −Infinity gives probability 0. */
export function softmax(scores: Float64Array[]): Float64Array[] {
  const rows = scores[0].length;
  for (let row = 0; row < rows; row++) {
    let largest = -Infinity;
    for (let k = 0; k < scores.length; k++) largest = Math.max(largest, scores[k][row]);
    let total = 0;
    for (let k = 0; k < scores.length; k++) total += scores[k][row] = Math.exp(scores[k][row] - largest);
    for (let k = 0; k < scores.length; k++) scores[k][row] /= total;
  }
  return scores;
}
