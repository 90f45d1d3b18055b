export interface Scaling {
  centre: number;
  /** One over the standard deviation; 0 for a constant, from which nothing can be learned. */
  factor: number;
}

/** What standardises the given rows under their weights. It is applied in float64, before any value is rounded. */
export function scalingOf(values: Float64Array, weight: Float64Array, rows: Int32Array): Scaling {
  // Summing differences from one of the values leaves a constant column exactly zero.
  const origin = values[rows[0]];
  let total = 0;
  let offset = 0;
  for (const row of rows) {
    total += weight[row];
    offset += weight[row] * (values[row] - origin);
  }
  const centre = origin + offset / total;
  let squares = 0;
  for (const row of rows) squares += weight[row] * (values[row] - centre) ** 2;
  return { centre, factor: squares > 0 ? Math.sqrt(total / squares) : 0 };
}
