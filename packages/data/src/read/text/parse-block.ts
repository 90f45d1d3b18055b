import { AfmlError, defineTask, type ErrorRecord, errorToRecord, isAfmlError, type Task } from '@afml/core';
import { isBlank } from '../cells/cell.js';
import type { RowRun } from '../cells/row-run.js';
import { tooLarge } from '../errors.js';
import type { Layout } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { type Block, RowReader } from '../row-reader.js';
import { pieceEnd } from './blocks.js';
import { decodeLines, type Dialect, forEachRecord, isRemark } from './records.js';

/** A failure is returned and not thrown, because only the caller knows how many lines came before the block. */
export type ParsedBlock = { block: Block; lines: number } | { failure: ErrorRecord; line: number };

export const lineTooLong = (): AfmlError =>
  tooLarge('This line', readLimits.lineBytes, 'Check that the file is CSV text with a row on each line.');

/** Reads one record of text, which may be a blank row or a remark. */
export function addRecord(reader: RowReader, cells: string[], width: number): void {
  if (cells.length === width && cells[0].charCodeAt(0) !== 35) return reader.add(cells);
  if (isRemark(cells) && cells.length !== width) return;
  if (cells.every(isBlank)) return;
  if (cells.length >= width && cells.slice(width).every(isBlank)) return reader.add(cells);
  throw new AfmlError(
    'bad-file',
    `This row has ${cells.length} ${cells.length === 1 ? 'cell' : 'cells'} where the others have ${width}.`,
    {
      remedy: 'Correct or remove the row. If it is the last, the file may have been cut short.',
      column: Math.min(cells.length, width) + 1,
    },
  );
}

export interface TextLayout {
  layout: Layout;
  dialect: Dialect;
}

/** Text is decoded in pieces that stay in the processor's cache and die young. */
const PIECE_BYTES = 2 ** 15;

export function parseBlock({ layout, dialect }: TextLayout, bytes: Uint8Array, skipLines: number): ParsedBlock {
  const reader = new RowReader(layout, Math.ceil(bytes.length / dialect.width / 6));
  let linesBefore = 0;
  let line = 0;
  const visit = (cells: string[], at: number): void => {
    line = linesBefore + at;
    if (line >= skipLines) addRecord(reader, cells, dialect.width);
  };
  const take = (run: RowRun, at: number): boolean => linesBefore + at >= skipLines && reader.addRun(run);
  try {
    for (let start = 0, end; start < bytes.length; start = end) {
      end = pieceEnd(bytes, start, PIECE_BYTES);
      line = linesBefore;
      if (end < 0) throw lineTooLong();
      const source = bytes.subarray(start, end);
      linesBefore += forEachRecord(decodeLines(source), dialect, visit, { source, take });
    }
    return { block: reader.finish(), lines: linesBefore };
  } catch (error) {
    if (!isAfmlError(error)) throw error;
    return { failure: errorToRecord(error), line };
  }
}

export const parseTextTask = defineTask({
  id: 'parse-text',
  module: import.meta.url,
  run: (shared: TextLayout, { source, skipLines }: TextInput<Uint8Array>) => parseBlock(shared, source, skipLines),
});

export interface TextInput<Source> {
  source: Source;
  skipLines: number;
}

/** Parses lines wherever `Source` says that they are. */
export type TextTask<Source> = Task<TextLayout, TextInput<Source>, ParsedBlock>;
