import { DAY_MS } from '@afml/core';
import {
  type AsyncBuffer,
  parquetMetadataAsync,
  type ParquetParsers,
  parquetScan,
  parquetSchema,
  type SchemaElement,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import type { TimeType } from '../cells/time-format.js';
import { damaged, tooLarge } from '../errors.js';
import type { Request } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { type ByteFile, type Host, randomAccess } from './byte-file.js';
import { type ColumnarFile, openColumnar } from './columnar.js';
import type { OpenTable } from './open.js';

// The library's own parsers make a Date of each, which drops the microseconds.
const parsers: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (millis) => Number(millis),
  timestampFromMicroseconds: (micros) => Number(micros) / 1e3,
  timestampFromNanoseconds: (nanos) => Number(nanos / 1_000_000n) + Number(nanos % 1_000_000n) / 1e6,
  dateFromDays: (days) => days * DAY_MS,
};

function timeType({ type, converted_type: converted, logical_type: logical }: SchemaElement): TimeType | undefined {
  if (logical?.type === 'TIMESTAMP') return logical.isAdjustedToUTC ? 'instant' : 'local';
  if (converted === 'DATE' || logical?.type === 'DATE') return 'local';
  return type === 'INT96' || converted?.startsWith('TIMESTAMP') ? 'instant' : undefined;
}

function clockDigits({ converted_type: converted, logical_type: logical }: SchemaElement): number | undefined {
  if (logical?.type === 'TIME') return { MILLIS: 3, MICROS: 6, NANOS: 9 }[logical.unit];
  return converted === 'TIME_MILLIS' ? 3 : converted === 'TIME_MICROS' ? 6 : undefined;
}

async function describe(file: AsyncBuffer): Promise<ColumnarFile> {
  const metadata = await parquetMetadataAsync(file, { parsers });
  const columns = parquetSchema(metadata)
    .children.filter(({ children }) => children.length === 0)
    .map(({ element }) => element);
  for (const group of metadata.row_groups) {
    if (Math.max(Number(group.total_byte_size), Number(group.num_rows) * 8) > readLimits.wholeBytes) {
      throw tooLarge('A row group', readLimits.wholeBytes, 'Write the file with smaller row groups.');
    }
  }
  const scan = await parquetScan({ file, metadata, compressors, parsers });
  return {
    names: columns.map(({ name }) => name),
    timeTypes: columns.map(timeType),
    clockDigits: columns.map(clockDigits),
    batches: scan.ranges.length,
    read: (batch, column) =>
      scan
        .readColumn({ ...scan.ranges[batch], column: columns[column].name })
        .catch((error) => Promise.reject(damaged(error, 'Parquet'))),
  };
}

export async function openParquet(file: ByteFile, request: Request, host: Host): Promise<OpenTable> {
  const { size, read } = await randomAccess(file);
  const slice = async (start: number, end = size): Promise<ArrayBuffer> =>
    new Uint8Array(await read(start, Math.min(end, size))).buffer;
  const columnar = await describe({ byteLength: size, slice }).catch((error) =>
    Promise.reject(damaged(error, 'Parquet')),
  );
  return openColumnar(columnar, request, host);
}
