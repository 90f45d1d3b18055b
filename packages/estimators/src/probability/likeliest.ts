/** For each row, the position of the largest of the columns; the first on a tie. */
export function likeliest(columns: readonly Float64Array[]): Int32Array {
  const best = new Int32Array(columns[0].length);
  for (let k = 1; k < columns.length; k++) {
    for (let row = 0; row < best.length; row++) if (columns[k][row] > columns[best[row]][row]) best[row] = k;
  }
  return best;
}
