import { type Dataset, positionsWhere, Random } from '@afml/core';

/**
 * Rows in rising order, each repeated in proportion to its weight, since the library takes no weights. The sampling is
 * systematic: a row's count is its expected count rounded up or down, and equal weights give every row once.
 */
export function resampleByWeight(data: Dataset, seed: number): Int32Array {
  const weight = data.sampleWeights();
  const random = new Random(seed);
  // Shuffling keeps a cycle in the weights from beating with the steps. Sorting keeps each label's total to one row.
  const order = random
    .shuffle(positionsWhere(data.rows, (row) => weight[row] > 0))
    .sort((a, b) => data.y[a] - data.y[b]);
  const step = order.reduce((total, row) => total + weight[row], 0) / order.length;
  const offset = random.float();

  const rows = new Int32Array(order.length);
  let position = 0;
  let reached = weight[order[0]];
  for (let draw = 0; draw < rows.length; draw++) {
    while (reached <= (draw + offset) * step && position < order.length - 1) reached += weight[order[++position]];
    rows[draw] = order[position];
  }
  return rows.sort();
}
