import { distinctSorted, type Numbers, toFloat64 } from '../columns/arrays.js';
import { AfmlError } from '../errors/error.js';

export function refuseRow(column: string, row: number, problem: string, remedy: string): AfmlError {
  return new AfmlError('bad-input', `Row ${row} ${problem}`, { column, remedy });
}

export function checkLength(column: string, values: { length: number } | undefined, rows: number): void {
  if (values?.length === rows) return;
  throw new AfmlError('bad-input', values ? `It has ${values.length} rows, and X has ${rows}` : 'A dataset needs it', {
    column,
    remedy:
      'Give X, y, t0 (when each label starts) and t1 (when it ends), and any other column, one value for each row',
  });
}

export function finiteColumn(column: string, given: Numbers, rows: number): Float64Array {
  checkLength(column, given, rows);
  const values = toFloat64(given);
  for (let row = 0; row < rows; row++) {
    if (!Number.isFinite(values[row]))
      throw refuseRow(column, row, `is ${values[row]}`, 'Drop that row, or give it a finite value');
  }
  return values;
}

export function weightColumn(given: Numbers, rows: number): Float64Array {
  const weight = finiteColumn('weight', given, rows);
  for (let row = 0; row < rows; row++) {
    if (weight[row] < 0) throw refuseRow('weight', row, `is ${weight[row]}`, 'Use weights of zero or more');
  }
  return weight;
}

const MOST_CLASSES = 1000;

/** The distinct labels, or none when `y` is a quantity and not a set of whole-numbered classes. */
export function classesOf(y: Float64Array): Float64Array {
  const seen = new Set<number>();
  for (let row = 0; row < y.length; row++) {
    if (!Number.isInteger(y[row]) || seen.add(y[row]).size > MOST_CLASSES) return new Float64Array(0);
  }
  return distinctSorted([...seen]);
}
