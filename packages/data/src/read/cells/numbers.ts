import { AfmlError } from '@afml/core';
import { type Cell, quoted, textOf } from './cell.js';

export type DecimalMark = '.' | ',';

const powersOfTen = Float64Array.from({ length: 18 }, (_, power) => Number(`1e${power}`));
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
  const markDigit = mark.charCodeAt(0) - 48;
  if (length > 18) return parseFormatted(cell, mark);
  // Two runs of at most nine digits, because whole-number arithmetic is much faster here than floating-point.
  let high = 0;
  let low = 0;
  let lowDigits = 0;
  let point = -1;
  for (let at = 0; at < length; at++) {
    const digit = cell.charCodeAt(at) - 48;
    if (digit >>> 0 > 9) {
      if (digit !== markDigit || point >= 0 || length === 1) return parseFormatted(cell, mark);
      point = at;
    } else if (at < 9) high = (Math.imul(high, 10) + digit) | 0;
    else {
      low = (Math.imul(low, 10) + digit) | 0;
      lowDigits++;
    }
  }
  const digits = high * powersOfTen[lowDigits] + low;
  if (length === 0 || digits > Number.MAX_SAFE_INTEGER) return parseFormatted(cell, mark);
  // Both operands are exact, so the quotient is the correctly rounded value.
  return point < 0 ? digits : digits / powersOfTen[length - 1 - point];
}

function parseFormatted(cell: string, mark: DecimalMark): number {
  if (cell === '' || cell.length > 400) return NaN;
  if (mark === '.' ? plainNumber.test(cell) : /^\d+$/.test(cell)) return finite(Number(cell));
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
