import { AfmlError, distinctSorted, lowerBound } from '@afml/core';
import type { ReadSettings } from '../options.js';
import { fileInstruments, type FileSpan } from './files.js';
import type { NoteList } from './notes.js';
import { InstrumentCodes, joinRows, type Rows, sortRows } from './rows.js';

export type ReadFile = FileSpan & { rows: Rows };

export const withInstrument = (rows: Rows, name: string): Rows =>
  rows.instrument ? rows : { ...rows, instrument: new Int32Array(rows.time.length), instruments: [name] };

/** Wide tables side by side, on the union of their times. */
function mergeWide(files: ReadFile[]): Rows {
  const time = distinctSorted(joinRows(files.map(({ rows }) => ({ ...rows, values: new Map() }))).time);
  const values = new Map<string, Float64Array>();
  for (const { name, rows } of files) {
    const positions = Int32Array.from(rows.time, (stamp) => lowerBound(time, stamp));
    for (const [field, column] of rows.values) {
      const merged = values.get(field) ?? new Float64Array(time.length).fill(NaN);
      values.set(field, merged);
      column.forEach((value, row) => {
        if (Number.isNaN(value)) return;
        if (!Number.isNaN(merged[positions[row]]) && merged[positions[row]] !== value) {
          throw new AfmlError(
            'bad-file',
            `Two different values are known at ${new Date(rows.time[row]).toISOString()}.`,
            {
              remedy: 'Remove one of the overlapping files or rows.',
              file: name,
              column: field,
            },
          );
        }
        merged[positions[row]] = value;
      });
    }
  }
  return { time, values, instruments: [] };
}

/** Several files of one kind as one table. */
export function mergeFiles(files: ReadFile[], settings: ReadSettings, notes: NoteList): Rows {
  if (files.length === 1) return new InstrumentCodes().renumber(files[0].rows);
  const { kind } = files[0].layout;
  if (kind === 'panel' || (kind === 'series' && !files.some(({ rows }) => rows.instrument))) return mergeWide(files);

  const names = fileInstruments(files, settings);
  const separate = new Set(names.values()).size > 1 || files.some(({ rows }) => rows.instrument);
  if (separate && names.size > 0)
    notes.add({
      code: 'instrument-per-file',
      message: 'Instruments were named after their files. The files option (--files join) makes them one.',
    });
  const codes = new InstrumentCodes();
  const parts = files
    .toSorted((a, b) => a.first - b.first || a.last - b.last)
    .map((file) => (separate ? codes.renumber(withInstrument(file.rows, names.get(file) ?? '')) : file.rows));
  const joined = joinRows(parts);
  const lost = [...new Set(parts.flatMap(({ values }) => [...values.keys()]))].filter(
    (field) => !joined.values.has(field),
  );
  if (lost.length > 0)
    notes.add({ code: 'partial-columns', message: `Left out ${lost.join(', ')}, which some of the files lack.` });
  return sortRows(joined);
}
