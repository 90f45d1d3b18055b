import { AfmlError } from '@afml/core';
import { isBlank, isMissing } from '../cells/cell.js';
import { isNumber } from '../cells/numbers.js';
import { isClock, isStamp, isTextDate } from '../cells/time-format.js';
import { aliases, isKnownName, normalName } from '../layout/aliases.js';
import { type Sample, samplePositions } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { BLOCK_BYTES } from './blocks.js';
import { type Dialect, forEachRecord, isRemark, recordAt } from './records.js';

const HEAD_RECORDS = 200;

/** What the opening of a text file shows. */
export interface TextHead {
  dialect: Dialect;
  sample: Sample;
  /** Lines before the first data row. */
  skipLines: number;
}

function commonest(values: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const [value, count] = [...counts].reduce((best, entry) => (entry[1] >= best[1] ? entry : best), [0, 0]);
  return { value, count };
}

/** The delimiter that cuts most lines into the same number of cells. A decimal comma can too, so the comma loses a tie. */
export function detectDelimiter(text: string): string {
  const lines = text.split('\n', HEAD_RECORDS).map((line) => line.replace(/"[^"]*"/g, ''));
  const scores = ['\t', ';', '|', ','].map((delimiter) => {
    const widths = lines.map((line) => line.split(delimiter, readLimits.columns + 1).length);
    return { delimiter, lines: commonest(widths.filter((width) => width > 1)).count };
  });
  const most = Math.max(...scores.map((score) => score.lines));
  if (most === 0) return ' ';
  return scores.find((score) => score.lines >= most * 0.8)?.delimiter ?? ',';
}

const isValue = (cell: string): boolean => isNumber(cell) || isTextDate(cell) || isClock(cell);
export const knownNames = (cells: string[]): number => cells.filter(isKnownName).length;

export const looksLikeData = (cells: string[]): boolean =>
  !isRemark(cells) && knownNames(cells) === 0 && cells.filter(isValue).length >= 2;

interface HeadRecord {
  cells: string[];
  line: number;
  start: number;
}

function headRecords(text: string, delimiter: string): HeadRecord[] {
  const records: HeadRecord[] = [];
  for (let start = 0, line = 0; start < text.length && records.length < HEAD_RECORDS;) {
    const { cells, next, lines } =
      text[start] === '\n' ? { cells: [], next: start + 1, lines: 1 } : recordAt(text, start, delimiter);
    if (cells.length > readLimits.columns) {
      throw new AfmlError('limit', `This line has more than ${readLimits.columns} columns.`, {
        remedy: 'Split the file, or write it with a row for each time and symbol.',
        line: line + 1,
      });
    }
    if (!cells.every(isBlank)) records.push({ cells, line, start });
    start = next;
    line += lines;
  }
  return records;
}

/** The position of the header, or -1: among the records above the data, the last with the most known names. */
function findHeader(records: HeadRecord[], firstData: number, width: number): number {
  let header = -1;
  let best = 0;
  records.slice(0, firstData).forEach(({ cells }, at) => {
    const words = cells.filter((cell) => !isMissing(cell) && !isValue(cell)).length;
    // Tokyo's tickers are numbers, and pandas leaves the heading of its dates empty.
    const codes = isBlank(cells[0]) && cells.slice(1).every((cell) => /^\d{4,6}$/.test(cell));
    const fits =
      (cells.length >= width - 1 || knownNames(cells) >= 3) &&
      (knownNames(cells) > 0 || codes || (words >= width / 2 && !isRemark(cells)));
    const score = fits && (cells.length > 1 || width === 1) ? 1 + knownNames(cells) : 0;
    if (score > 0 && score >= best) [header, best] = [at, score];
  });
  return header;
}

/** The first data row: one with the commonest width, and values where the rows after it have theirs. */
function findData(records: HeadRecord[]): number {
  const rows = records.filter(({ cells }) => !isRemark(cells) && cells.filter(isValue).length >= 2);
  const { value: width } = commonest(rows.map(({ cells }) => cells.length));
  const dated = rows.at(-1)?.cells.findIndex(isTextDate) ?? -1;
  const hasDates = dated >= 0 && rows.filter(({ cells }) => isTextDate(cells[dated])).length >= rows.length / 2;
  return records.findIndex(
    (record) =>
      rows.includes(record) &&
      record.cells.length === width &&
      (hasDates ? isTextDate(record.cells[dated]) : record.cells.filter(isValue).length > knownNames(record.cells)),
  );
}

/** A header may be one cell short only if R wrote it, which leaves the row names without a heading. */
function fitHeader(names: string[], data: HeadRecord[]): string[] {
  const [{ cells: row, line }] = data;
  if (names.length >= row.length || data.every(({ cells }) => isBlank(cells[names.length]))) return names;
  const time = names.findIndex((name) => aliases.time.includes(normalName(name)));
  const hasRowNames = time < 0 ? isTextDate(row[0]) : /^\d{1,7}$/.test(row[0]) && !isStamp(row[time]);
  if (names.length === row.length - 1 && hasRowNames) return ['', ...names];
  throw new AfmlError('bad-file', `This row has ${row.length} cells, and the header has ${names.length}.`, {
    remedy: 'Name every column, and put quotation marks round any cell that holds the delimiter.',
    line: line + 1,
    column: row.length,
  });
}

/** Finds the header under any title rows, and samples the data. Undefined if the text has no data row. */
export function readHead(text: string): TextHead | undefined {
  const delimiter = detectDelimiter(text);
  const records = headRecords(text, delimiter);
  const firstData = findData(records);
  if (firstData < 0) return undefined;
  const width = records[firstData].cells.length;
  const header = findHeader(records, firstData, width);
  const above = records.slice(0, firstData);
  let names = header < 0 ? undefined : records[header].cells;
  // Rows under a header are data even if they are unreadable, so that they are refused and not lost.
  let first =
    header < 0
      ? above.findIndex(({ cells }) => !isRemark(cells) && isNumber(cells[1]) && cells.length === width)
      : header + 1;
  if (first < 0) first = firstData;

  // pandas writes two-level columns as a row of fields, a row of tickers, and a row that names the index.
  const isTickerRow = ({ cells }: HeadRecord, at: number): boolean =>
    /^(tickers?|symbols?)$/.test(normalName(cells[0])) ||
    (at !== header && isBlank(cells[0]) && isBlank(names?.[0]) && !cells.slice(1).some(isBlank));
  const tickers = above.findIndex((record, at) => record.cells.length === width && isTickerRow(record, at));
  const levels = names && tickers >= 0 && Math.abs(tickers - header) === 1;
  if (names && levels) {
    names = ['Date', ...names.slice(1)];
    first = Math.max(header, tickers) + 1;
  }
  if (first < firstData && isKnownName(records[first].cells[0]) && records[first].cells.slice(1).every(isBlank))
    first++;
  names &&= fitHeader(names, records.slice(firstData));

  const dialect = { delimiter, width };
  const all: string[][] = [];
  forEachRecord(text.slice(records[first].start), dialect, (cells) => {
    if (cells.length >= width && !isRemark(cells) && !cells.every(isBlank)) all.push(cells);
  });
  const rows = samplePositions(all.length, width).map((row) => all[row]);
  const symbols = levels ? records[tickers].cells.with(0, '') : undefined;
  return {
    dialect,
    sample: { names: names?.slice(0, width), symbols, rows, delimiter, partial: text.length > BLOCK_BYTES / 2 },
    skipLines: records[first].line,
  };
}
