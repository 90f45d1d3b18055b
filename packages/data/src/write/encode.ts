import { AfmlError, concatRows } from '@afml/core';
import { type Encoder, type OutputColumn, outputColumns, type WritableTable } from './columns.js';
import { csvEncoder } from './csv.js';

export type TableFormat = 'csv' | 'parquet' | 'arrow';

/** One table, or the chunks of one. */
export type Tables = WritableTable | Iterable<WritableTable> | AsyncIterable<WritableTable>;

const extensions = new Map<string, TableFormat>(
  Object.entries({
    csv: 'csv',
    parquet: 'parquet',
    pq: 'parquet',
    arrow: 'arrow',
    feather: 'arrow',
    ipc: 'arrow',
  } as const),
);

/** The format that a file's extension asks for. */
export function formatOfName(file: string): TableFormat {
  const format = extensions.get(/\.([^.]*)$/.exec(file)?.[1].toLowerCase() ?? '');
  if (format) return format;
  throw new AfmlError('bad-option', 'The extension does not name a format that can be written.', {
    remedy: 'End the name in .csv, .parquet, .arrow or .feather.',
    file,
  });
}

async function encoderFor(format: TableFormat, layout: OutputColumn[]): Promise<Encoder> {
  if (format === 'csv') return csvEncoder(layout);
  if (format === 'parquet') return (await import('./parquet.js')).parquetEncoder(layout);
  if (format === 'arrow') return (await import('./arrow.js')).arrowEncoder(layout);
  throw new AfmlError('bad-option', `There is no format ${JSON.stringify(format)}.`, {
    remedy: 'Use csv, parquet or arrow.',
    option: 'format',
  });
}

/** The bytes of a file, piece by piece. CSV comes as the chunks do; Parquet and Arrow come at the end. */
export async function* encodeChunks(tables: Tables, format: TableFormat): AsyncGenerator<Uint8Array> {
  let encoder: Encoder | undefined;
  let names: string | undefined;
  for await (const table of Symbol.iterator in tables || Symbol.asyncIterator in tables ? tables : [tables]) {
    const columns = outputColumns(table);
    const these = columns.map(({ name }) => name).join(', ');
    if (these !== (names ??= these)) {
      throw new AfmlError('bad-input', `A chunk has the columns ${these}, and the first had ${names}.`, {
        remedy: 'Write each kind of table to its own file.',
      });
    }
    encoder ??= await encoderFor(format, columns);
    yield* encoder.push(columns);
  }
  if (!encoder)
    throw new AfmlError('bad-input', 'There is no table to write.', {
      remedy: 'Give at least one, which may have no rows.',
    });
  yield* encoder.finish();
}

/** Ticks, bars or a panel as the bytes of a CSV, Parquet or Arrow file. Times are UTC, to the microsecond. */
export async function encodeTable(tables: Tables, format: TableFormat): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for await (const piece of encodeChunks(tables, format)) pieces.push(piece);
  return concatRows(pieces);
}
