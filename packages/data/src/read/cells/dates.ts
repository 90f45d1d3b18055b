export type DateOrder = 'dmy' | 'mdy' | 'ymd';

const months = 'january february march april may june july august september october november december'.split(' ');
const weekday = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? /i;
const threeFields =
  /^(\d{4}|\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?(?:[-/年]|\.? |\.)(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?(?:[-/月]|[.,]? |[.,])(\d{4}|\d\d?(?![\d:]))日?/i;
const compact = /^(\d{4})(\d\d)(\d\d)|^(\d\d)([a-z]{3})(\d{4})/i;
const monthOnly = /^(\d{4})[-/](\d\d)$|^([a-z]{3,9})[- ](\d{4})$/i;

/** The order that a pattern such as DD/MM/YYYY, %m/%d/%y or dmy puts its fields in. */
export function dateOrderOf(format: string): DateOrder | undefined {
  const order = [...new Set(format.toLowerCase().replaceAll('%b', 'm').match(/[dmy]/g))].join('');
  return order === 'dmy' || order === 'mdy' || order === 'ymd' ? order : undefined;
}

/** The three fields of the date that a text starts with, as written, and where the date ends. */
export function splitDate(text: string): { fields: string[]; end: number } | undefined {
  const start = weekday.exec(text)?.[0].length ?? 0;
  const rest = text.slice(start);
  const full = threeFields.exec(rest) ?? compact.exec(rest);
  if (full) return { fields: full.slice(1).filter(Boolean), end: start + full[0].length };
  const month = monthOnly.exec(rest);
  return month ? { fields: [month[1] ?? month[4], month[2] ?? month[3], '1'], end: text.length } : undefined;
}

const isWord = (field: string): boolean => field.charCodeAt(0) > 57;

/** The order, if the fields show it by a four-digit year in front or a month's name. */
export function evidentOrder(fields: string[]): DateOrder | undefined {
  if (isWord(fields[0])) return 'mdy';
  if (fields[0].length === 4) return 'ymd';
  return isWord(fields[1]) ? 'dmy' : undefined;
}

/** Midnight UTC of the date, or NaN if there is no such day. Two-digit years run from 1969 to 2068. */
export function dateValue(fields: string[], fileOrder: DateOrder): number {
  const order = evidentOrder(fields) ?? fileOrder;
  const [yearText, monthText, dayText] = ['y', 'm', 'd'].map((part) => fields[order.indexOf(part)]);
  const month = isWord(monthText)
    ? months.findIndex((name) => name.startsWith(monthText.toLowerCase()))
    : Number(monthText) - 1;
  const written = Number(yearText);
  const year = yearText.length === 2 ? written + (written < 69 ? 2000 : 1900) : written;
  const day = Number(dayText);
  const value = Date.UTC(year, month, day);
  const exists = month >= 0 && month < 12 && day >= 1 && value < Date.UTC(year, month + 1, 1);
  return exists && year >= 1600 && year < 2300 ? value : NaN;
}
