/** Writes the rows of positive weight to the front of `rows`, and returns how many there are. */
export function selectRows(weight: Float64Array, rows: Int32Array): number {
  let size = 0;
  for (let row = 0; row < weight.length; row++) {
    rows[size] = row;
    size += +(weight[row] > 0);
  }
  return size;
}
