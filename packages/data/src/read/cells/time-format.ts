import { AfmlError, DAY_MS } from '@afml/core';
import type { ReadSettings } from '../options.js';
import { type Cell, isMissing, quoted, textOf } from './cell.js';
import { type DateOrder, dateOrderOf, dateValue, evidentOrder, splitDate } from './dates.js';
import { type DecimalMark, isNumber, parseNumber } from './numbers.js';
import { EPOCH_SPAN, type TimeFormat, TimeReader, type TimeUnit } from './times.js';

/** What a Parquet or Arrow schema says of a column of epoch milliseconds. */
export type TimeType = 'instant' | 'local';

const compactDate = /^(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(([01]\d|2[0-3])[0-5]\d([0-5]\d(\d{3})?)?)?$/;

/** Whether a cell is a date written as text, compact ones such as 20240131 included. */
export function isTextDate(cell: Cell): boolean {
  const text = textOf(cell);
  if (compactDate.test(text)) return true;
  const date = isNumber(cell) ? undefined : splitDate(text);
  return (
    date !== undefined && (['dmy', 'mdy', 'ymd'] as const).some((order) => !Number.isNaN(dateValue(date.fields, order)))
  );
}

export const isClock = (cell: Cell): boolean => /^\d\d?:\d\d/.test(textOf(cell));

/** The one unit that puts a number between 1973 and 2100. */
export function plausibleUnit(value: number): TimeUnit | undefined {
  const units = ['s', 'ms', 'us', 'ns'] as const;
  return units.find((_, step) => Math.abs(value) >= 1e8 * 1e3 ** step && Math.abs(value) < EPOCH_SPAN * 1e3 ** step);
}

/** A date as text, or a number that could be an epoch time. */
export const isStamp = (cell: Cell): boolean => isTextDate(cell) || plausibleUnit(Number(cell)) !== undefined;

export const isBareDate = (cell: Cell): boolean =>
  isTextDate(cell) && splitDate(textOf(cell))?.end === textOf(cell).length;

/** A spreadsheet saves a long number as it shows it, to six digits. */
export const isRoundedEpoch = (cell: Cell): boolean => /^\d([.,]\d{1,5})?e\+\d\d$/i.test(textOf(cell));

function detectUnit(values: number[]): TimeUnit {
  if (values.every((value) => value >= 10_000 && value < 73_050)) return 'excel';
  // The upper quartile: a history may pass through 1970, and one wrong row must not decide.
  const typical = Float64Array.from(values, Math.abs).sort()[Math.floor(values.length * 0.75)];
  const unit = plausibleUnit(typical);
  if (unit) return unit;
  throw new AfmlError('bad-file', `The unit of numeric times such as ${typical} cannot be decided.`, {
    remedy: 'Set the timeUnit option (--time-unit) to s, ms, us, ns or excel, or name the time column in columns.',
    option: 'timeUnit',
  });
}

/** Marks the doubt that a later date with a field above 12 would settle. */
export const DAY_OR_MONTH = 'dmy or mdy';

/** The order that a date proves, by a field above 12. */
export function provenOrder(cell: Cell): DateOrder | undefined {
  const fields = splitDate(textOf(cell))?.fields;
  if (!fields || evidentOrder(fields)) return undefined;
  return (['dmy', 'mdy'] as const).find(
    (order, index) => Number(fields[index]) > 12 && !Number.isNaN(dateValue(fields, order)),
  );
}

function detectOrder(cells: Cell[]): DateOrder {
  const open = cells.flatMap((cell) => {
    const fields = splitDate(textOf(cell))?.fields;
    return fields && !evidentOrder(fields) ? [{ cell, fields }] : [];
  });
  if (open.length === 0) return 'ymd';
  const changes = [0, 1, 2].map(
    (field) => open.filter(({ fields }, at) => at > 0 && fields[field] !== open[at - 1].fields[field]).length,
  );
  // In 24/01/15, 24/01/16, ... the last field changes faster than the first, so the year may be first.
  const yearMayLead = open[0].fields[2].length <= 2 && changes[2] > changes[0];
  if (!yearMayLead) {
    const proven = open.map(({ cell }) => provenOrder(cell)).find(Boolean);
    if (proven) return proven;
    // Dates with points are day-first wherever they are used.
    if (/^\d\d?\.\d/.test(textOf(open[0].cell))) return 'dmy';
  }
  const unclear = yearMayLead
    ? open[0]
    : (open.find(({ fields }) => Number(fields[0]) !== Number(fields[1])) ?? open[0]);
  throw new AfmlError(
    'bad-file',
    `The order of day, month and year in dates such as ${quoted(unclear.cell)} cannot be decided.`,
    {
      remedy: 'Set the dateFormat option (--date-format) to dmy, mdy or ymd.',
      option: 'dateFormat',
      value: yearMayLead ? undefined : DAY_OR_MONTH,
    },
  );
}

interface TimeSample {
  cells: Cell[];
  clocks?: Cell[];
  type?: TimeType;
  mark: DecimalMark;
}

function detectSpelling({ cells, type, mark }: TimeSample, settings: ReadSettings): Omit<TimeFormat, 'daily'> {
  if (type) return { unit: 'ms', order: 'ymd', local: type === 'local' };
  const present = cells.filter((cell) => !isMissing(cell));
  const numbers = present.map((cell) => parseNumber(cell, mark)).filter((value) => !Number.isNaN(value));
  const compact = present.filter((cell) => compactDate.test(textOf(cell))).length > present.length / 2;
  if (numbers.length > present.length / 2 && (settings.timeUnit || !compact)) {
    if (present.filter(isRoundedEpoch).length > present.length / 2) {
      throw new AfmlError(
        'bad-file',
        `Times such as ${quoted(present.find(isRoundedEpoch))} have lost their last digits.`,
        {
          remedy: 'Use the file as it was before a spreadsheet saved it, or give the column a number format there.',
        },
      );
    }
    const unit = settings.timeUnit ?? detectUnit(numbers);
    const scale = { s: 0, excel: 0, ms: 1, us: 1e3, ns: 1e6 }[unit];
    const historic = numbers.some((value) => value < 0 || (value > EPOCH_SPAN * scale && value < 3e11 * scale));
    return { unit, order: 'ymd', local: unit === 'excel', recent: !settings.timeUnit && scale > 0 && !historic };
  }
  return { order: dateOrderOf(settings.dateFormat ?? '') ?? detectOrder(present), local: true };
}

/** Decides once, from a sample, how a whole file writes its times. */
export function detectTimeFormat(sample: TimeSample, settings: ReadSettings): TimeFormat {
  const { cells, clocks, mark } = sample;
  const format: TimeFormat = { ...detectSpelling(sample, settings), daily: false };
  if (clocks?.every((clock) => /^\d*$/.test(textOf(clock)))) {
    const longest = clocks.reduce<number>((most, clock) => Math.max(most, textOf(clock).length), 0);
    format.clockDigits = longest <= 4 ? 4 : longest <= 6 ? 6 : 9;
  }
  const reader = new TimeReader(format, mark);
  const read = (row: number): number =>
    clocks ? reader.readWithClock(cells[row], clocks[row]) : reader.read(cells[row]);
  const first = cells.findIndex((cell) => (format.unit ? isNumber(cell) : isTextDate(cell)));
  if (first >= 0 && (clocks || !format.unit)) {
    read(first);
    format.local = reader.text.ending?.offset === undefined;
    format.zone = reader.text.ending?.zone;
  }
  const times = cells
    .map((_, row) => read(row) + (reader.text.ending?.offset ?? 0))
    .filter((time) => !Number.isNaN(time));
  const bareDates = !clocks && !format.unit && isBareDate(cells[first]);
  format.daily = times.every((time) => time % DAY_MS === 0) && (bareDates || times.some((time) => time !== times[0]));
  return format;
}
