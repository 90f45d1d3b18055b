import { initParser, type Parser, type SchemaColumn } from 'udsv';
import type { RowRun } from '../cells/row-run.js';

export interface Dialect {
  delimiter: string;
  /** Cells in a data row. */
  width: number;
}

const decoder = new TextDecoder();
const encoder = new TextEncoder();
const LINE_FEED = 10;
const QUOTE = 34;
const END = '\uffff';
const MOST_LINES_IN_A_RECORD = 64;
const textColumn: SchemaColumn = { name: '', type: 's', repl: { empty: '', null: undefined, NaN: undefined } };

function parserFor(delimiter: string, width: number, quote: string, trim: boolean): Parser {
  const cols = new Array<SchemaColumn>(width).fill(textColumn);
  const schema = { skip: 0, col: delimiter, row: '\n', encl: quote, esc: quote, trim, cols };
  return initParser(schema);
}

function countOf(text: string, character: string): number {
  const code = character.charCodeAt(0);
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === code) count++;
  return count;
}

/** Decodes UTF-8 into lines that each end in a line feed. */
export function decodeLines(bytes: Uint8Array): string {
  const decoded = decoder.decode(bytes);
  const text = decoded.includes('\r') ? decoded.replace(/\r\n?/g, '\n') : decoded;
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** The cells of one record of any width, or undefined if it leaves a quotation open. */
function splitRecord(record: string, delimiter: string): string[] | undefined {
  // udsv pads a row to its schema's width, so a marker shows where the record ended.
  const parser = parserFor(delimiter, countOf(record, delimiter) + 3, '"', true);
  const [row] = parser.stringArrs<string[]>(`${record}${delimiter}${END}${delimiter}\n`);
  const width = row?.lastIndexOf(END) ?? -1;
  return width < 0 ? undefined : row.slice(0, width);
}

export interface TextRecord {
  cells: string[];
  /** Where the next record starts. */
  next: number;
  lines: number;
}

/** The record at `start`, which runs over several lines if a quoted cell does. An unclosed quotation is one cell. */
export function recordAt(text: string, start: number, delimiter: string): TextRecord {
  const firstEnd = text.indexOf('\n', start);
  for (let end = firstEnd, lines = 1; end >= 0 && lines <= MOST_LINES_IN_A_RECORD; lines++) {
    const cells = splitRecord(text.slice(start, end), delimiter);
    if (cells) return { cells, next: end + 1, lines };
    end = text.indexOf('\n', end + 1);
  }
  return { cells: [text.slice(start, firstEnd)], next: firstEnd + 1, lines: 1 };
}

/** The text with one byte for each character. Decoding whole lines never lengthens them, so equal lengths line up. */
function bytesOf(text: string, source: Uint8Array | undefined): DataView {
  const linesUp = source?.length === text.length && source.at(-1) === LINE_FEED;
  const bytes = linesUp ? source : encoder.encode(text.replace(/[\x80-\uffff]/g, '?'));
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Lays unquoted cells along the line from `start`, into the bounds from `slot`, and gives where they end. */
function locatePlain(cells: string[], { bounds }: RowRun, slot: number, start: number): number {
  let at = start - 1;
  for (let column = 0; column < cells.length; column++) {
    bounds[slot++] = ++at;
    bounds[slot++] = at += cells[column].length;
  }
  return at;
}

/** As {@link locatePlain} where cells may be quoted, and −1 if one is not followed by the delimiter. */
function locateQuoted(
  cells: string[],
  run: RowRun,
  slot: number,
  start: number,
  end: number,
  delimiter: number,
): number {
  const { bytes, bounds } = run;
  let at = start - 1;
  for (let column = 0; column < cells.length; column++) {
    if (at >= end || (column > 0 && bytes.getUint8(at) !== delimiter)) return -1;
    const quotes = bytes.getUint8(++at) === QUOTE ? 1 : 0;
    bounds[slot++] = at += quotes;
    bounds[slot++] = at += cells[column].length;
    at += quotes;
  }
  return at;
}

/** Shared by all runs, each of which is read before the next is made. */
let sharedBounds = new Int32Array(0);

/**
 * Fills a run with the records from `from` to the first irregular one, and gives where that starts. udsv trusts every
 * row to be as wide as its schema, and runs on into the next line when one is not. So a row is accepted only if it
 * accounts for exactly one line.
 */
function fillRun(run: RowRun, text: string, from: number, delimiter: string, quote: string): number {
  const { records, width, bytes, bounds } = run;
  const code = delimiter.charCodeAt(0);
  const parser = parserFor(delimiter, width, quote, false);
  let start = from;
  parser.chunk<string[]>(text.slice(from), parser.stringArrs, (cells) => {
    const end = text.indexOf('\n', start);
    const slot = 2 * width * records.length;
    const reached = quote ? locateQuoted(cells, run, slot, start, end, code) : locatePlain(cells, run, slot, start);
    if (reached !== end || cells.length !== width) return false;
    // The last cell runs to the end of the line, so it takes in any cells too many.
    for (let at = bounds[slot + 2 * width - 2]; at < end; at++) if (bytes.getUint8(at) === code) return false;
    records.push(cells);
    start = end + 1;
    return true;
  });
  return start;
}

/** A quicker way through text: `take` is offered each run of regular records, which are visited only if it declines. */
export interface RunReader {
  /** What the text was decoded from. */
  source: Uint8Array;
  take(run: RowRun, line: number): boolean;
}

/** Visits each record with the number of lines before it, and returns the number of lines. */
export function forEachRecord(
  text: string,
  { delimiter, width }: Dialect,
  visit: (cells: string[], line: number) => void,
  runs?: RunReader,
): number {
  const quote = text.includes('"') ? '"' : '';
  const bytes = bytesOf(text, runs?.source);
  // Every cell is followed by a character of its own.
  if (sharedBounds.length < 2 * text.length) sharedBounds = new Int32Array(2 * text.length);
  let line = 0;
  for (let start = 0, regular = true; start < text.length;) {
    if (regular) {
      const run: RowRun = { records: [], width, bytes, bounds: sharedBounds };
      start = fillRun(run, text, start, delimiter, quote);
      if (runs?.take(run, line)) line += run.records.length;
      else for (const cells of run.records) visit(cells, line++);
    }
    for (; text[start] === '\n'; start++) line++;
    if (start >= text.length) break;
    const { cells, next, lines } = recordAt(text, start, delimiter);
    visit(cells, line);
    start = next;
    line += lines;
    regular = cells.length === width;
  }
  return line;
}

/** Comments, and the footer that Barchart adds. */
export const isRemark = (cells: string[]): boolean => /^\s*(#(?!n\/?a)|downloaded from )/i.test(cells[0]);
