import { concatRows, type Dataset, dataset, Random } from '@afml/core';

/** Two classes on 30 normal features, of which the first six matter. No labels overlap, so every bag is full size. */
export function classification(rows: number, seed: number): Dataset {
  const random = new Random(seed);
  const x = Array.from({ length: 30 }, () => Float64Array.from({ length: rows }, () => random.normal()));
  const y = x[0].map((_, i) => {
    const signal =
      0.8 * x[0][i] - 0.5 * x[1][i] + 0.5 * x[2][i] * x[3][i] + 0.4 * Math.sin(2 * x[4][i]) + 0.2 * x[5][i];
    return Number(signal + random.normal() > 0);
  });
  const time = y.map((_, row) => row);
  return dataset({ X: Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y, t0: time, t1: time });
}

/** Training and held-out rows, as the Python peers take them. */
export function peerInputs(train: Dataset, test: Dataset): Record<string, Float64Array> {
  return { columns: concatRows(train.X.columns), y: train.y, held_out: concatRows(test.X.columns) };
}

/** Throws if our log-loss is more than 1% above the peer's. Both give the probability of class 1. */
export function assertLogLoss(ours: Float64Array, theirs: Float64Array, y: Float64Array): void {
  const [mine, peer] = [ours, theirs].map(
    (p) => -y.reduce((sum, label, i) => sum + Math.log(label ? p[i] : 1 - p[i]), 0) / y.length,
  );
  if (!(mine <= 1.01 * peer)) throw new Error(`a log-loss of ${mine} against the peer's ${peer}`);
}
