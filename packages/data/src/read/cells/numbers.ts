import type { Cell } from './cell.js';
import { plainNumberOf } from './plain-number.js';

export type DecimalMark = '.' | ',';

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
  const plain = plainNumberOf(cell, mark.charCodeAt(0));
  return Number.isNaN(plain) ? parseFormatted(cell, mark) : plain;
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
