/** Text from a CSV file, or a typed value from Parquet, Arrow or JSON. */
export type Cell = unknown;

const missing = /^(|-+|\.|–|—|nan|na|n\/a|n\.a\.|#n\/a|#na|<na>|nat|null|none|nil|nd|\\n)$/i;

export const textOf = (cell: Cell): string => (cell === null || cell === undefined ? '' : String(cell).trim());

/** A symbol or heading in one Unicode form, less the apostrophe that kept it from being a formula in a spreadsheet. */
export const nameOf = (cell: Cell): string =>
  textOf(cell)
    .normalize('NFKC')
    .replace(/^'(?=['=+\-@])/, '');

export const isBlank = (cell: Cell): boolean => textOf(cell) === '';

export const isMissing = (cell: Cell): boolean => missing.test(textOf(cell));

/** A cell as it appears in a message: short, and with control characters escaped. */
export function quoted(cell: Cell): string {
  const text = textOf(cell);
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
