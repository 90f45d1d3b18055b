import { initParser, type Parser, type SchemaColumn } from 'udsv';

export interface Dialect {
  delimiter: string;
  /** Cells in a data row. */
  width: number;
}

const decoder = new TextDecoder();
const END = '\uffff';
const MOST_LINES_IN_A_RECORD = 64;
const textColumn: SchemaColumn = { name: '', type: 's', repl: { empty: '', null: undefined, NaN: undefined } };

function parserFor(delimiter: string, width: number, quote: string, trim: boolean): Parser {
  const cols = new Array<SchemaColumn>(width).fill(textColumn);
  const schema = { skip: 0, col: delimiter, row: '\n', encl: quote, esc: quote, trim, cols };
  return initParser(schema);
}

function countOf(text: string, character: string, start = 0, end = text.length): number {
  const code = character.charCodeAt(0);
  let count = 0;
  for (let at = start; at < end; at++) if (text.charCodeAt(at) === code) count++;
  return count;
}

/** Decodes UTF-8 into lines that each end in a line feed. */
export function decodeLines(bytes: Uint8Array): string {
  const decoded = decoder.decode(bytes);
  const text = decoded.includes('\r') ? decoded.replace(/\r\n?/g, '\n') : decoded;
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** The cells of one record of any width, or undefined if it leaves a quotation open. */
export function splitRecord(record: string, delimiter: string): string[] | undefined {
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

/**
 * Visits each record with the number of lines before it, and returns the number of lines.
 * udsv trusts every row to be as wide as its schema, and runs on into the next line when one is not. So a row is
 * accepted only if it accounts for exactly one line, and any other record is split by itself.
 */
export function forEachRecord(
  text: string,
  { delimiter, width }: Dialect,
  visit: (cells: string[], line: number) => void,
): number {
  const quote = text.includes('"') ? '"' : '';
  let start = 0;
  let line = 0;
  const acceptRow = (cells: string[]): boolean => {
    const end = text.indexOf('\n', start);
    let length = quote ? width - 1 + countOf(text, quote, start, end) : width - 1;
    for (let column = 0; column < width; column++) length += cells[column].length;
    if (length !== end - start || cells.length !== width || cells[width - 1].includes(delimiter)) return false;
    visit(cells, line++);
    start = end + 1;
    return true;
  };
  for (let regular = true; start < text.length;) {
    if (regular) {
      const parser = parserFor(delimiter, width, quote, false);
      parser.chunk<string[]>(text.slice(start), parser.stringArrs, acceptRow);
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
