import {
  type Column,
  columnFromArray,
  float64,
  int8,
  tableFromColumns,
  tableToIPC,
  TimeUnit,
  timestamp,
  utf8,
} from '@uwdata/flechette';
import { concatRows } from '@afml/core';
import type { Encoder, OutputColumn } from './columns.js';

/** A reader holds one batch at a time. */
const batching = { maxBatchRows: 2 ** 16 };

function arrowColumn(parts: OutputColumn[]): Column<unknown> {
  const { type } = parts[0];
  if (type === 'text')
    return columnFromArray(
      parts.flatMap(({ values }) => values as string[]),
      utf8(),
      batching,
    );
  const values = concatRows(parts.map((part) => Float64Array.from(part.values as Float64Array)));
  if (type === 'float') return columnFromArray(values, float64(), batching);
  return columnFromArray(values, type === 'time' ? timestamp(TimeUnit.MICROSECOND, 'UTC') : int8(), batching);
}

export function arrowEncoder(layout: OutputColumn[]): Encoder {
  const chunks: OutputColumn[][] = [];
  return {
    push(columns) {
      chunks.push(columns);
      return [];
    },
    finish() {
      const columns = layout.map(({ name }, at): [string, Column<unknown>] => [
        name,
        arrowColumn(chunks.map((chunk) => chunk[at])),
      ]);
      return [tableToIPC(tableFromColumns(columns), { format: 'file' }) as Uint8Array];
    },
  };
}
