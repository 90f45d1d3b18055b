import { type Frame, parseOptions, type Table } from '@afml/core';
import { z } from 'zod';
import type { ByteFile, Host } from './formats/byte-file.js';
import { frameOf } from './market.js';
import { type ReadRunOptions, splitOptions } from './options.js';
import { readWhole } from './pipeline.js';

/** A user's own series, such as signals or returns, in ascending time. A missing cell is NaN. */
export interface TimedColumns extends Table {
  /** When each row was known. A date without a time of day is known when that day ends, as a daily bar is. */
  time: Float64Array;
  columns: Frame;
}

export type ColumnOptions = ReadRunOptions & {
  /** The columns to read. Default: all that hold numbers. */
  names?: string[];
};

const namesSchema = z.strictObject({ names: z.array(z.string()).default([]) });

export async function columnsOfFiles(
  files: ByteFile[],
  { names, ...options }: ColumnOptions,
  gunzip: Host['gunzip'],
): Promise<TimedColumns> {
  const { settings, run } = splitOptions(options, 'readColumns');
  const series = parseOptions(namesSchema, { names }, 'readColumns').names;
  const { rows, notes } = await readWhole(files, { settings, series }, { gunzip, run });
  const { time, instrument, instruments } = rows;
  return { time, columns: frameOf(rows), ...(instrument && { instrument, instruments }), notes };
}
