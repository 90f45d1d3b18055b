import { AfmlError, isAfmlError, throwIfCancelled } from '@afml/core';
import type { Cell } from '../cells/cell.js';
import type { TimeType } from '../cells/time-format.js';
import { noRows } from '../errors.js';
import { detectLayout } from '../layout/detect.js';
import { type Layout, type Request, samplePositions } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { type Block, RowReader } from '../row-reader.js';
import type { Host } from './byte-file.js';
import type { OpenTable } from './open.js';

const BLOCK_CELLS = 500_000;

/** A file that stores typed columns in batches of rows. Times are given as epoch milliseconds. */
export interface ColumnarFile {
  names: string[];
  timeTypes: (TimeType | undefined)[];
  batchRows: number[];
  read(batch: number, column: number): Promise<ArrayLike<Cell>>;
}

function usedColumns({ time, clock, closeTime, symbol, side, event, groups }: Layout): number[] {
  const columns = [time, clock, closeTime, symbol, side?.column, event, ...groups.flatMap((group) => group.columns)];
  return [...new Set(columns.filter((column) => column !== undefined))];
}

async function* readBlocks(file: ColumnarFile, layout: Layout, host: Host): AsyncGenerator<Block> {
  const used = usedColumns(layout);
  const blockRows = Math.ceil(BLOCK_CELLS / used.length);
  const cells = new Array<Cell>(file.names.length).fill(null);
  let rowsBefore = 0;
  for (const [batch, rows] of file.batchRows.entries()) {
    const columns = await Promise.all(used.map((column) => file.read(batch, column)));
    for (let row = 0; row < rows;) {
      throwIfCancelled(host.run.signal);
      const end = Math.min(rows, row + blockRows);
      const reader = new RowReader(layout, end - row);
      try {
        for (; row < end; row++) {
          for (let at = 0; at < used.length; at++) cells[used[at]] = columns[at][row];
          reader.add(cells);
        }
      } catch (error) {
        if (!isAfmlError(error)) throw error;
        throw new AfmlError(error.code, `Row ${rowsBefore + row + 1}: ${error.problem}`, error.details);
      }
      yield reader.finish();
    }
    rowsBefore += rows;
  }
}

export async function openColumnar(file: ColumnarFile, request: Request, host: Host): Promise<OpenTable> {
  const { names, timeTypes, batchRows } = file;
  if (names.length > readLimits.columns) {
    throw new AfmlError('limit', `This file has more than ${readLimits.columns} columns.`, { remedy: 'Split it.' });
  }
  const batch = batchRows.findIndex((rows) => rows > 0);
  if (batch < 0) throw noRows();
  const positions = samplePositions(batchRows[batch], names.length);
  const rows = positions.map((): Cell[] => []);
  for (let column = 0; column < names.length; column++) {
    const values = await file.read(batch, column);
    rows.forEach((row, at) => row.push(values[positions[at]]));
  }
  const layout = detectLayout({ names, timeTypes, rows, partial: batchRows.length > 1 }, request);
  return { layout, blocks: readBlocks(file, layout, host) };
}
