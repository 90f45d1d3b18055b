import { AfmlError, BAR_COLUMNS, type Bars, type Numbers, type Panel, type Ticks } from '@afml/core';

export type WritableTable = Ticks | Bars | Panel;

export type OutputColumn =
  | { name: string; type: 'time' | 'float'; values: Float64Array }
  | { name: string; type: 'integer'; values: Numbers }
  | { name: string; type: 'text'; values: string[] };

/** Takes the columns of each chunk in turn, and gives the bytes that are ready. */
export interface Encoder {
  push(columns: OutputColumn[]): Iterable<Uint8Array>;
  finish(): Iterable<Uint8Array>;
}

/** Whole microseconds, which is the resolution of every format that we write. */
export const microseconds = (time: number): number => Math.round(time * 1000);

/**
 * A table's columns under the names that the readers know. Closing times are called `closeTime`, so that they are not
 * read back as openings, except in sampled bars, which the readers recognise by their other columns.
 */
export function outputColumns(table: WritableTable): OutputColumn[] {
  if (!ArrayBuffer.isView(table?.time)) {
    throw new AfmlError('bad-input', 'Expected ticks, bars or a panel.', {
      remedy: 'Build them from arrays with toTicks or toBars.',
    });
  }
  const plain = 'price' in table || ('signedRootValue' in table && table.signedRootValue);
  const columns: OutputColumn[] = [{ name: plain ? 'time' : 'closeTime', type: 'time', values: table.time }];
  if ('prices' in table) {
    return [
      ...columns,
      ...table.prices.names.map((name, at) => ({ name, type: 'float' as const, values: table.prices.columns[at] })),
    ];
  }
  const { instrument, instruments = [] } = table;
  if (instrument)
    columns.push({
      name: 'instrument',
      type: 'text',
      values: Array.from(instrument, (code) => instruments[code] ?? String(code)),
    });
  const numbers =
    'price' in table
      ? Object.entries({ price: table.price, size: table.size, spread: table.spread })
      : BAR_COLUMNS.slice(1).map((name) => [name, table[name]] as const);
  for (const [name, values] of numbers) if (values) columns.push({ name, type: 'float', values });
  if ('side' in table && table.side) columns.push({ name: 'side', type: 'integer', values: table.side });
  return columns;
}
