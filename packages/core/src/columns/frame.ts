import { AfmlError } from '../errors/error.js';
import { suggestNames } from '../options/nearest-name.js';
import { checkPositions, type Numbers, takeRows, toFloat64 } from './arrays.js';

/** The part of an ml-matrix `Matrix` that a frame needs. */
export interface MatrixLike {
  readonly rows: number;
  readonly columns: number;
  getColumn(index: number): number[];
}

/** Named columns, rows of numbers, or an ml-matrix `Matrix`. Unnamed columns are called x0, x1, … */
export type FrameLike = Frame | Readonly<Record<string, Numbers>> | readonly Numbers[] | MatrixLike;

const FEW_NAMES = 16;

/** Named float64 columns of equal length. Treat them as read-only: frames share columns instead of copying them. */
export class Frame {
  readonly afmlType = 'frame';
  readonly names: readonly string[];
  readonly columns: readonly Float64Array[];
  readonly rows: number;

  constructor(names: readonly string[], columns: readonly Float64Array[], rows: number = columns[0]?.length ?? 0) {
    if (names.length !== columns.length) {
      throw new AfmlError('bad-input', `There are ${names.length} names for ${columns.length} columns`, {
        remedy: 'Give one name for each column',
      });
    }
    if (new Set(names).size < names.length) {
      throw new AfmlError('bad-input', 'Two columns have this name', {
        column: names.find((name, index) => names.indexOf(name) < index),
        remedy: 'Give each column its own name',
      });
    }
    const uneven = columns.findIndex((column) => column.length !== rows);
    if (uneven >= 0) {
      throw new AfmlError('bad-input', `This column has ${columns[uneven].length} rows where ${rows} are expected`, {
        column: names[uneven],
        remedy: 'Give all columns the same length',
      });
    }
    this.names = names;
    this.columns = columns;
    this.rows = rows;
  }

  has(name: string): boolean {
    return this.names.includes(name);
  }

  column(name: string): Float64Array {
    const index = this.names.indexOf(String(name));
    if (index >= 0) return this.columns[index];
    throw new AfmlError('bad-input', 'There is no such column', {
      column: name,
      remedy: suggestNames(String(name), this.names),
    });
  }

  /** These columns, in this order. */
  select(names: readonly string[]): Frame {
    if (names.length === this.names.length && names.every((name, index) => name === this.names[index])) return this;
    // Searching the names for each of many would take time in the square of their number.
    const byName = names.length > FEW_NAMES ? columnsByName(this) : undefined;
    return new Frame(
      names,
      names.map((name) => byName?.get(name) ?? this.column(name)),
      this.rows,
    );
  }

  /** This frame with further columns. A column of the same name is replaced where it stands. */
  assign(other: FrameLike): Frame {
    const added = frame(other);
    const byName = columnsByName(this);
    added.names.forEach((name, index) => byName.set(name, added.columns[index]));
    return new Frame([...byName.keys()], [...byName.values()], this.rows);
  }

  /** A copy of the given rows. */
  take(indices: Numbers): Frame {
    checkPositions(indices, this.rows);
    return new Frame(
      this.names,
      this.columns.map((column) => takeRows(column, indices)),
      indices.length,
    );
  }

  /** The values row by row, as `new Matrix(rows)` and `console.table` take them. */
  toRows(): number[][] {
    return Array.from({ length: this.rows }, (_, row) => this.columns.map((column) => column[row]));
  }
}

function columnsByName({ names, columns }: Frame): Map<string, Float64Array> {
  const byName = new Map<string, Float64Array>();
  names.forEach((name, index) => byName.set(name, columns[index]));
  return byName;
}

function columnsOfRows(rows: readonly Numbers[]): Float64Array[] {
  const width = rows[0]?.length ?? 0;
  const columns = Array.from({ length: width }, () => new Float64Array(rows.length));
  rows.forEach((given, row) => {
    const values = toFloat64(given);
    if (values.length !== width) {
      throw new AfmlError('bad-input', `Row ${row} has ${values.length} values, and the first row has ${width}`, {
        remedy: 'Give all rows the same length',
      });
    }
    for (let column = 0; column < width; column++) columns[column][row] = values[column];
  });
  return columns;
}

export const isFrame = (value: unknown): value is Frame => (value as Frame | undefined)?.afmlType === 'frame';

/**
 * A frame from named columns, rows or a matrix. `Float64Array` columns are not copied.
 *
 * @example frame({ momentum: [0.1, -0.2], volatility: [0.01, 0.02] })
 */
export function frame(source: FrameLike, names?: readonly string[]): Frame {
  if (typeof source !== 'object' || source === null) {
    throw new AfmlError('bad-input', `Expected columns of numbers, not ${String(source)}`, {
      remedy: 'Pass a Frame, named columns, rows of numbers or a Matrix',
    });
  }
  const unnamed = (columns: Float64Array[], rows: number): Frame =>
    new Frame(names ?? columns.map((_, index) => `x${index}`), columns, rows);

  // A frame that was structured-cloned has kept its fields and lost its methods.
  if (isFrame(source)) return new Frame(names ?? source.names, source.columns, source.rows);
  if (Array.isArray(source)) return unnamed(columnsOfRows(source), source.length);
  const matrix = source as MatrixLike;
  if (typeof matrix.getColumn === 'function') {
    return unnamed(
      Array.from({ length: matrix.columns }, (_, index) => toFloat64(matrix.getColumn(index))),
      matrix.rows,
    );
  }
  return new Frame(names ?? Object.keys(source), Object.values(source).map(toFloat64));
}
