import type { Numbers } from './arrays.js';
import type { Table } from './market.js';
import { rowCount, takeTable } from './table.js';

/** An instrument's name, which is empty for the only instrument of a table that names none. */
export const instrumentName = (table: Table, code: number): string =>
  table.instruments?.[code] ?? (code === 0 ? '' : String(code));

/** The code that all rows share, or undefined when they belong to several instruments. */
export function soleInstrument({ instrument }: Table): number | undefined {
  if (!instrument || instrument.length === 0) return 0;
  const code = instrument[0];
  for (let row = 1; row < instrument.length; row++) if (instrument[row] !== code) return undefined;
  return code;
}

/** The rows that hold each code, indexed by code. */
export function rowsByCode(codes: Numbers): Int32Array[] {
  const counts: number[] = [];
  for (let row = 0; row < codes.length; row++) counts[codes[row]] = (counts[codes[row]] ?? 0) + 1;
  const groups = Array.from(counts, (count) => new Int32Array(count ?? 0));
  const filled = new Int32Array(groups.length);
  for (let row = 0; row < codes.length; row++) groups[codes[row]][filled[codes[row]]++] = row;
  return groups;
}

export interface InstrumentPart<T extends Table> {
  name: string;
  code: number;
  /** Where this instrument's rows lie in the whole table. */
  rows: Int32Array;
  table: T;
}

/** One table for each instrument that has rows, in order of code. A table of one instrument is not copied. */
export function splitByInstrument<T extends Table>(table: T): InstrumentPart<T>[] {
  const sole = soleInstrument(table);
  if (sole !== undefined) {
    const rows = new Int32Array(rowCount(table));
    for (let row = 0; row < rows.length; row++) rows[row] = row;
    return [{ name: instrumentName(table, sole), code: sole, rows, table }];
  }
  return rowsByCode(table.instrument as Int32Array).flatMap((rows, code) =>
    rows.length > 0 ? [{ name: instrumentName(table, code), code, rows, table: takeTable(table, rows) }] : [],
  );
}
