import { plainNumberAt } from './plain-number.js';

/** Consecutive records of one width, and where their cells lie in text that has a byte for each character. */
export interface RowRun {
  records: string[][];
  width: number;
  bytes: DataView;
  /** The start and the end of each cell, row by row. */
  bounds: Int32Array;
}

/** Reads a column of plain numbers into `values`. False, with the work unfinished, at any other cell or one below `floor`. */
export function fillNumbers(values: Float64Array, run: RowRun, column: number, mark: number, floor: number): boolean {
  const { bytes, bounds } = run;
  const stride = 2 * run.width;
  for (let row = 0, at = 2 * column; row < values.length; row++, at += stride) {
    const value = plainNumberAt(bytes, bounds[at], bounds[at + 1], mark);
    if (!(value >= floor)) return false;
    values[row] = value;
  }
  return true;
}
