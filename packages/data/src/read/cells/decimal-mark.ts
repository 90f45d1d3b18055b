import { type Cell, isMissing } from './cell.js';
import { type DecimalMark, parseNumber } from './numbers.js';

/** How one file writes its fractions. */
export interface DecimalStyle {
  decimal: DecimalMark;
  /** The marks whose meaning the file has not shown. A number such as 100,125 that hangs on one of them is refused. */
  doubtfulMarks: DecimalMark[];
}

/** The delimiters that spreadsheets write where the comma is the decimal mark. */
const BESIDE_DECIMAL_COMMAS = [';', '\t'];

/** The commonest evidence, which is quicker to match than to try under both marks. */
const plainFraction = /^\d+\.(\d\d?|\d{4,})$/;

const reads = (cell: Cell, mark: DecimalMark): boolean => !Number.isNaN(parseNumber(cell, mark));

/** Whether the cell holds this mark, and is a number whether that sets off a fraction or thousands. */
export const hangsOn = (cell: Cell, mark: DecimalMark): boolean =>
  typeof cell === 'string' && cell.includes(mark) && reads(cell, '.') && reads(cell, ',');

/** Prices to three decimals have a point in every row. Thousands have one only from 1.000 up. */
const hasThreeDecimals = (rows: Cell[][]): boolean =>
  rows[0].some(
    (_, column) =>
      rows.every((row) => hangsOn(row[column], '.') || isMissing(row[column])) &&
      rows.some((row) => hangsOn(row[column], '.')),
  );

/** The mark under which most of the cells that tell the two apart can be read, or a point if none does. */
export function detectDecimalStyle(rows: Cell[][], delimiter = ','): DecimalStyle {
  let lead = 0;
  for (const cell of rows.flat()) {
    if (typeof cell !== 'string' || !/[.,]/.test(cell)) continue;
    lead += plainFraction.test(cell) ? 1 : Number(reads(cell, '.')) - Number(reads(cell, ','));
  }
  if (lead !== 0) return { decimal: lead < 0 ? ',' : '.', doubtfulMarks: [] };
  const doubtsPoint = BESIDE_DECIMAL_COMMAS.includes(delimiter) && !hasThreeDecimals(rows);
  return { decimal: '.', doubtfulMarks: doubtsPoint ? [',', '.'] : [','] };
}
