import { AfmlError, type Note } from '@afml/core';
import { checkSameKind, hasSymbols, namedInstrument, startsWithin } from './assemble/files.js';
import { mergeFiles, type ReadFile, withInstrument } from './assemble/merge.js';
import { NoteList } from './assemble/notes.js';
import { orderedRows, unsortedError } from './assemble/order.js';
import { InstrumentCodes, type Rows } from './assemble/rows.js';
import { type ByteFile, type Host, type RandomAccess, seekableFile } from './formats/byte-file.js';
import { type OpenTable, openTables } from './formats/open.js';
import type { Layout, Request } from './layout/layout.js';
import { type Market, toMarket } from './market.js';

/** Numbers held at a time by a stream: some 200,000 ticks. */
export const STREAM_CELLS = 600_000;

/** Every table in the files, all of one kind. Progress is in bytes, where sizes are known. */
export async function* tablesOf(
  files: ByteFile[],
  request: Request,
  host: Host,
): AsyncGenerator<OpenTable & { name: string }> {
  if (files.length === 0)
    throw new AfmlError('bad-input', 'There is no file to read.', {
      remedy: 'Give at least one CSV, Parquet or Arrow file.',
    });
  const total = files.reduce((sum, { random }) => sum + (random?.size ?? 0), 0);
  let before = 0;
  let done = 0;
  let first: Layout | undefined;
  for (const file of files) {
    const { name, random } = file;
    // Files are read from front to back, but for the index at the end of a zip or Parquet file.
    const read = async (start: number, end: number): Promise<Uint8Array> => {
      if (end < (random?.size ?? 0) && before + end > done)
        host.run.onProgress?.({ done: (done = before + end), total });
      return (random as RandomAccess).read(start, end);
    };
    const watched = random && { ...file, ...seekableFile(name, { size: random.size, read }) };
    for await (const table of openTables(watched ?? file, request, host)) {
      checkSameKind((first ??= table.layout), table.layout, table.name);
      yield table;
    }
    before += random?.size ?? 0;
    if (random) host.run.onProgress?.({ done: (done = before), total });
  }
}

export interface WholeRead {
  kind: Layout['kind'];
  rows: Rows;
  notes: Note[];
}

export async function readWhole(files: ByteFile[], request: Request, host: Host): Promise<WholeRead> {
  const notes = new NoteList();
  const read: ReadFile[] = [];
  for await (const table of tablesOf(files, request, host)) {
    for await (const rows of orderedRows(table, request, Infinity, notes)) {
      read.push({
        name: table.name,
        layout: table.layout,
        rows,
        first: rows.time[0],
        last: rows.time[rows.time.length - 1],
        instruments: rows.instruments,
      });
    }
  }
  const rows = mergeFiles(read, request.settings, notes);
  return { kind: read[0].layout.kind, rows, notes: notes.list() };
}

/** Moves each instrument's latest time on, and refuses a row that is earlier. */
function checkOrder({ time, instrument }: Rows, latest: number[], file: string): void {
  for (let row = 0; row < time.length; row++) {
    const code = instrument ? instrument[row] : 0;
    if (time[row] < latest[code])
      throw unsortedError(
        `The row at ${new Date(time[row]).toISOString()} is too far out of order for a stream.`,
        file,
      );
    latest[code] = time[row];
  }
}

export async function* streamChunks(
  files: ByteFile[],
  request: Request,
  host: Host,
  cells = STREAM_CELLS,
): AsyncGenerator<Market> {
  const { settings } = request;
  const notes = new NoteList();
  const codes = new InstrumentCodes();
  const latest: number[] = [];
  const lastOfFile = new Map<string, number>();
  let named = new Set(files.map(({ name }) => namedInstrument(name, settings))).size > 1;
  let shape: string | undefined;
  for await (const table of tablesOf(files, request, host)) {
    const { layout } = table;
    const name = namedInstrument(table.name, settings);
    // The members of an archive are not known beforehand.
    if (shape === undefined) named ||= files.length === 1 && name !== namedInstrument(files[0].name, settings);
    const before = lastOfFile.get(name) ?? -Infinity;
    for await (const chunk of orderedRows(table, request, cells, notes)) {
      const byName = !hasSymbols(layout);
      const rows = codes.renumber(named && byName ? withInstrument(chunk, name) : chunk);
      const columns = [...rows.values.keys(), Boolean(rows.instrument)].join();
      if (columns !== (shape ??= columns))
        throw unsortedError('Its columns differ from those of the files before it.', table.name);
      lastOfFile.set(name, rows.time[rows.time.length - 1]);
      if (byName && (startsWithin({ layout, first: rows.time[0] }, before) || (!named && lastOfFile.size > 1))) {
        throw unsortedError('It does not carry on from the files before it.', table.name);
      }
      checkOrder(rows, latest, table.name);
      yield toMarket(layout.kind, rows, notes.list());
    }
  }
}
