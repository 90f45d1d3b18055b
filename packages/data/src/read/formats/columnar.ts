import { AfmlError, isAfmlError, throwIfCancelled } from '@afml/core';
import type { Cell } from '../cells/cell.js';
import type { TimeType } from '../cells/time-format.js';
import { noRows } from '../errors.js';
import { normalName } from '../layout/aliases.js';
import { detectLayout } from '../layout/detect.js';
import { type Layout, type Request, type Sample, samplePositions, usedColumns } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { type Block, RowReader } from '../row-reader.js';
import type { Host } from './byte-file.js';
import type { OpenTable } from './open.js';

const BLOCK_CELLS = 500_000;

/** A file that stores typed columns in batches of rows. Times are given as epoch milliseconds. */
export interface ColumnarFile {
  names: string[];
  timeTypes: (TimeType | undefined)[];
  /** For a column of times of day, the decimals of a second that it counts in. */
  clockDigits: (number | undefined)[];
  batches: number;
  read(batch: number, column: number): Promise<ArrayLike<Cell>>;
}

/** A column of a batch, with times of day written as in a text file. */
async function readCells(file: ColumnarFile, batch: number, column: number): Promise<ArrayLike<Cell>> {
  const cells = await file.read(batch, column);
  const digits = file.clockDigits[column];
  if (digits === undefined) return cells;
  return Array.from(cells, (cell) => {
    if (cell === null || cell === undefined) return null;
    const nanoseconds = Number(cell) * 10 ** (9 - digits);
    const clock = new Date(nanoseconds / 1e6).toJSON()?.slice(11, 20);
    return `${clock}${String(nanoseconds % 1e9).padStart(9, '0')}`;
  });
}

async function* readBlocks(file: ColumnarFile, layout: Layout, host: Host): AsyncGenerator<Block> {
  const used = usedColumns(layout);
  const blockRows = Math.ceil(BLOCK_CELLS / used.length);
  const cells = new Array<Cell>(file.names.length).fill(null);
  let rowsBefore = 0;
  for (let batch = 0; batch < file.batches; batch++) {
    const columns = await Promise.all(used.map((column) => readCells(file, batch, column)));
    const rows = columns[0].length;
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

/** pandas stores two-level columns, such as yfinance's, under names like ('Close', 'SPY'), in either order. */
function splitLevels(names: string[]): Pick<Sample, 'names' | 'symbols'> {
  const pairs = names.map((name) => /^\('([^']*)', '([^']*)'\)$/.exec(name)?.slice(1));
  const fields = [0, 1].find((level) => pairs.some((pair) => pair && normalName(pair[level]) === 'close'));
  if (fields === undefined) return { names };
  return {
    names: names.map((name, column) => pairs[column]?.[fields] ?? name),
    symbols: pairs.map((pair) => pair?.[1 - fields] ?? ''),
  };
}

export async function openColumnar(file: ColumnarFile, request: Request, host: Host): Promise<OpenTable> {
  const { names, timeTypes, batches } = file;
  if (names.length > readLimits.columns) {
    throw new AfmlError('limit', `This file has more than ${readLimits.columns} columns.`, { remedy: 'Split it.' });
  }
  let batch = -1;
  let length = 0;
  while (length === 0 && names.length > 0 && ++batch < batches) length = (await file.read(batch, 0)).length;
  if (length === 0) throw noRows();
  const positions = samplePositions(length, names.length);
  const rows = positions.map((): Cell[] => []);
  for (let column = 0; column < names.length; column++) {
    const values = await readCells(file, batch, column);
    rows.forEach((row, at) => row.push(values[positions[at]]));
  }
  const layout = detectLayout({ ...splitLevels(names), timeTypes, rows, partial: batches > 1 }, request);
  return { layout, blocks: readBlocks(file, layout, host) };
}
