/** A column without its missing values. */
export function present(column: Float64Array): Float64Array {
  return column.includes(NaN) ? column.filter((value) => !Number.isNaN(value)) : column;
}
