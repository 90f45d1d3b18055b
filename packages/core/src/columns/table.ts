import { AfmlError } from '../errors/error.js';
import { checkPositions, concatRows, isTypedArray, type Numbers, takeRows, type TypedArray } from './arrays.js';
import type { Table } from './market.js';

export function rowCount(table: Table): number {
  for (const key in table) {
    const column = table[key as keyof Table];
    if (isTypedArray(column)) return column.length;
  }
  return 0;
}

function mapColumns<T extends Table>(table: T, change: (column: TypedArray, name: keyof T) => TypedArray): T {
  const result = { ...table };
  for (const name in table) {
    const column = table[name];
    if (isTypedArray(column)) result[name] = change(column, name) as T[typeof name];
  }
  return result;
}

/** A copy of the given rows. */
export function takeTable<T extends Table>(table: T, indices: Numbers): T {
  checkPositions(indices, rowCount(table));
  return mapColumns(table, (column) => takeRows(column, indices));
}

/** A view of the rows from `from` up to, but not including, `to`. Nothing is copied. */
export function sliceTable<T extends Table>(table: T, from: number, to?: number): T {
  return mapColumns(table, (column) => column.subarray(from, to));
}

/** The rows of each table in turn, with instruments matched by name. There must be at least one table. */
export function concatTables<T extends Table>(tables: readonly T[]): T {
  const filled = tables.filter((table) => rowCount(table) > 0);
  if (filled.length <= 1) return filled[0] ?? tables[0];

  const { instrument: _codes, ...first } = filled[0];
  const result = mapColumns(first as T, (_, name) =>
    concatRows(
      filled.map((table) => {
        if (isTypedArray(table[name])) return table[name];
        throw new AfmlError('bad-input', 'Only some of the tables have this column', {
          column: String(name),
          remedy: 'Give every table the same columns',
        });
      }),
    ),
  );
  if (filled.every((table) => !table.instruments)) return result;

  const codes = new Map<string, number>();
  const instrument = concatRows(
    filled.map((table) => {
      const renumbered = Int32Array.from(table.instruments ?? [''], (name) => {
        if (!codes.has(name)) codes.set(name, codes.size);
        return codes.get(name) as number;
      });
      return table.instrument
        ? takeRows(renumbered, table.instrument)
        : new Int32Array(rowCount(table)).fill(renumbered[0]);
    }),
  );
  return { ...result, instrument, instruments: [...codes.keys()] };
}
