import { AfmlError } from '@afml/core';
import { type Cell, quoted, textOf } from './cell.js';

export type DecimalMark = '.' | ',';

const powersOfTen = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const suffixExponents: Record<string, number> = { k: 3, m: 6, b: 9, t: 12, '%': -2 };
const plainNumber = /^ *-?\d+(\.\d+)?(e[+-]?\d+)? *$/i;
const currency = /^(?:[A-Z]{0,2}[$€£¥₹₩₽]|USD|EUR|GBP|JPY|CHF) ?| ?(?:[$€£¥₹₩₽]|USD|EUR|GBP|JPY|CHF)$/;
// Groups of three digits; India groups by two before the last three.
const spellings: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,3}))? ?([kmbt%])?$/i,
  ',': /^(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?(?:e([+-]?\d{1,3}))? ?([kmbt%])?$/i,
};

const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);

/** A finite number, or NaN. Accepts grouping, a currency sign, K/M/B/T, a percentage, and brackets for a negative. */
export function parseNumber(cell: Cell, mark: DecimalMark): number {
  if (typeof cell !== 'string')
    return typeof cell === 'number' || typeof cell === 'bigint' ? finite(Number(cell)) : NaN;
  const length = cell.length;
  const markCode = mark === '.' ? 46 : 44;
  let digits = 0;
  let point = -1;
  for (let at = 0; at < length; at++) {
    const code = cell.charCodeAt(at);
    if (code >= 48 && code <= 57) digits = digits * 10 + (code - 48);
    else if (code === markCode && point < 0 && length > 1) point = at;
    else return parseFormatted(cell, mark);
  }
  if (length === 0) return NaN;
  // Both operands are exact, so the quotient is the correctly rounded value.
  if (digits <= Number.MAX_SAFE_INTEGER && length <= 22)
    return point < 0 ? digits : digits / powersOfTen[length - 1 - point];
  return finite(Number(mark === '.' ? cell : cell.replace(',', '.')));
}

function parseFormatted(cell: string, mark: DecimalMark): number {
  if (cell.length > 400) return NaN;
  if (mark === '.' && plainNumber.test(cell)) return finite(Number(cell));
  let text = cell
    .trim()
    .replace(/[\u00a0\u202f\u2009]/g, ' ')
    .replaceAll('’', "'");
  text = text.replace(/^="(.*)"$|^'(.*)$/, '$1$2').replace(/^\((.*)\)$/, '-$1');
  const signFirst = /^[-−+]/.test(text);
  text = signFirst ? text[0] + text.slice(1).replace(currency, '') : text.replace(currency, '');
  const match = spellings[mark].exec(text.replace(/^[-−+]/, ''));
  if (!match) return NaN;
  const [, whole, fraction = '', exponent = '0', suffix = ''] = match;
  if (whole === '' && fraction === '') return NaN;
  const power = Number(exponent) + (suffixExponents[suffix.toLowerCase()] ?? 0);
  const value = Number(`${whole.replace(/\D/g, '')}.${fraction}e${power}`);
  return finite(/^[-−]/.test(text) ? -value : value);
}

export const isNumber = (cell: Cell): boolean =>
  !Number.isNaN(parseNumber(cell, '.')) || !Number.isNaN(parseNumber(cell, ','));

/** The mark under which most of the cells that tell the two apart can be read. */
export function detectDecimalMark(cells: Cell[]): DecimalMark {
  let lead = 0;
  let ambiguous: Cell;
  for (const cell of cells) {
    if (typeof cell !== 'string' || !/[.,]/.test(cell)) continue;
    const withPoint = !Number.isNaN(parseNumber(cell, '.'));
    const withComma = !Number.isNaN(parseNumber(cell, ','));
    if (withPoint !== withComma) lead += withPoint ? 1 : -1;
    else if (withPoint && textOf(cell).includes(',')) ambiguous ??= cell;
  }
  if (lead !== 0 || ambiguous === undefined) return lead < 0 ? ',' : '.';
  throw new AfmlError(
    'bad-file',
    `The comma in ${quoted(ambiguous)} could be a decimal mark or a thousands separator.`,
    {
      remedy: 'Set the decimal option (--decimal) to "," or ".".',
      option: 'decimal',
    },
  );
}
