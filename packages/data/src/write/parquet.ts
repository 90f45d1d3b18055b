import { ByteWriter, type ColumnSource, ParquetWriter } from 'hyparquet-writer';
import { type Encoder, microseconds, type OutputColumn } from './columns.js';

type SchemaElement = ConstructorParameters<typeof ParquetWriter>[0]['schema'][number];

const ROWS_PER_GROUP = 100_000;

const types: Record<OutputColumn['type'], Omit<SchemaElement, 'name'>> = {
  time: {
    type: 'INT64',
    converted_type: 'TIMESTAMP_MICROS',
    logical_type: { type: 'TIMESTAMP', isAdjustedToUTC: true, unit: 'MICROS' },
  },
  float: { type: 'DOUBLE' },
  integer: { type: 'INT32' },
  text: { type: 'BYTE_ARRAY', converted_type: 'UTF8' },
};

function dataOf(column: OutputColumn): ColumnSource['data'] {
  if (column.type === 'time') return BigInt64Array.from(column.values, (time) => BigInt(microseconds(time)));
  return column.type === 'integer' ? Int32Array.from(column.values) : column.values;
}

export function parquetEncoder(layout: OutputColumn[]): Encoder {
  const writer = new ByteWriter();
  const fields = layout.map(({ name, type }): SchemaElement => ({ name, repetition_type: 'REQUIRED', ...types[type] }));
  const parquet = new ParquetWriter({ writer, schema: [{ name: 'root', num_children: fields.length }, ...fields] });
  return {
    push(columns) {
      parquet.write({
        columnData: columns.map((column) => ({ name: column.name, data: dataOf(column) })),
        rowGroupSize: ROWS_PER_GROUP,
      });
      return [];
    },
    finish() {
      parquet.finish();
      return [writer.getBytes()];
    },
  };
}
