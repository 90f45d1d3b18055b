import { DAY_MS } from '@afml/core';
import { type Cell, textOf } from './cell.js';
import type { DateOrder } from './dates.js';
import { type DecimalMark, parseNumber } from './numbers.js';
import { fillNumbers, type RowRun } from './row-run.js';
import { type KnownStamp, withinMinute } from './same-minute.js';
import { TextTimes } from './text-times.js';

export type TimeUnit = 's' | 'ms' | 'us' | 'ns' | 'excel';

/** How one file writes its times. */
export interface TimeFormat {
  /** The unit of numeric times; absent for dates written as text. */
  unit?: TimeUnit;
  order: DateOrder;
  /** Whether the times are wall-clock readings, which a time zone turns into instants. */
  local: boolean;
  /** The zone that the file names for its wall-clock readings. */
  zone?: string;
  /** Whether every time names a day and no moment in it. */
  daily: boolean;
  /** Whether the unit was inferred from recent times, so that one in early 1970 must be in a coarser unit. */
  recent?: boolean;
  /** The width that a clock written as a bare number is padded to. */
  clockDigits?: number;
}

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const EARLIEST = Date.UTC(1600, 0, 1);
const LATEST = Date.UTC(2300, 0, 1);
/** Seconds from 1970 to about 2100, which bounds the plausible numbers in each unit. */
export const EPOCH_SPAN = 4.2e9;

const toMilliseconds: Record<TimeUnit, (value: number) => number> = {
  s: (seconds) => Math.round(seconds * 1e6) / 1e3,
  ms: (milliseconds) => milliseconds,
  us: (microseconds) => microseconds / 1e3,
  ns: (nanoseconds) => nanoseconds / 1e6,
  excel: (days) => EXCEL_EPOCH + Math.round(days * DAY_MS),
};

/** Reads one file's times as epoch milliseconds, and gives NaN for a time in any other format. */
export class TimeReader {
  readonly text: TextTimes;
  private readonly fromNumber: ((value: number) => number) | undefined;
  private readonly earliest: number;
  private known: KnownStamp | undefined;

  constructor(
    private readonly format: TimeFormat,
    private readonly mark: DecimalMark,
  ) {
    this.text = new TextTimes(format.order);
    this.fromNumber = format.unit && toMilliseconds[format.unit];
    this.earliest = format.recent ? EPOCH_SPAN : EARLIEST;
  }

  read(cell: Cell): number {
    if (!this.fromNumber) return this.checkZone(this.text.read(textOf(cell)));
    return this.readNumber(parseNumber(cell, this.mark));
  }

  /** Reads a column of a run into `times`. False, with the work unfinished, at a cell that needs a closer look. */
  fill(times: Float64Array, run: RowRun, column: number, plainMark: number): boolean {
    if (this.fromNumber) {
      if (!fillNumbers(times, run, column, plainMark, -Infinity)) return false;
      for (let row = 0; row < times.length; row++) times[row] = this.readNumber(times[row]);
    } else {
      for (let row = 0; row < times.length; row++)
        times[row] = this.readStamp(run.records[row][column], run.bytes, run.bounds[2 * (row * run.width + column)]);
    }
    return !times.includes(NaN);
  }

  private readStamp(cell: string, bytes: DataView, start: number): number {
    const end = start + cell.length;
    const near = this.known?.bytes === bytes ? withinMinute(this.known, start, end) : NaN;
    if (!Number.isNaN(near)) return near;
    const read = this.read(cell);
    const { time, before, after } = this.text.minute;
    const reusable = !Number.isNaN(read + time) && textOf(cell).length === cell.length;
    this.known = reusable ? { time, before, after, bytes, start, end } : undefined;
    return read;
  }

  private readNumber(value: number): number {
    const time = this.fromNumber ? this.fromNumber(value) : NaN;
    return time > this.earliest && time < LATEST ? time : NaN;
  }

  readWithClock(dateCell: Cell, clockCell: Cell): number {
    const { unit, clockDigits = 0 } = this.format;
    const date =
      unit === undefined ? this.text.readDate(textOf(dateCell)) : Math.floor(this.read(dateCell) / DAY_MS) * DAY_MS;
    const clock = textOf(clockCell);
    return clock === '' ? NaN : this.checkZone(this.text.readClock(date, clock.padStart(clockDigits, '0'), 0));
  }

  // A stamp without an offset cannot be placed among stamps that have one, nor one zone's among another's.
  private checkZone(time: number): number {
    const zone = this.text.ending?.zone;
    if (zone && this.format.zone && zone !== this.format.zone) return NaN;
    return (this.text.ending?.offset === undefined) === this.format.local ? time : NaN;
  }
}

/** Nanoseconds past the millisecond, which a float64 time is too coarse to keep. */
export function nanosecondsOf(cell: Cell, time: number, format: TimeFormat): number {
  if (format.unit === undefined || format.unit === 'ns') {
    const digits = (format.unit ? /^\d+(\d{6})$/ : /:\d\d[.,]\d{3}(\d{1,6})/).exec(textOf(cell));
    if (digits) return Number(digits[1].padEnd(6, '0'));
  }
  return (Math.round((time - Math.floor(time)) * 1e3) % 1e3) * 1e3;
}
