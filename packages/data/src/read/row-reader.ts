import { AfmlError, concatRows, type TypedArray } from '@afml/core';
import { type Cell, isBlank, isMissing, nameOf, quoted, textOf } from './cells/cell.js';
import { hangsOn } from './cells/decimal-mark.js';
import { SideReader, SymbolReader } from './cells/labels.js';
import { parseNumber } from './cells/numbers.js';
import { fillNumbers, type RowRun } from './cells/row-run.js';
import { nanosecondsOf, TimeReader } from './cells/times.js';
import { tradeEvent } from './layout/aliases.js';
import type { Layout } from './layout/layout.js';

/** Parsed rows in file order. `values` follows `fieldsOf(layout)`. */
export interface Block {
  time: Float64Array;
  values: Float64Array[];
  side?: Int8Array;
  instrument?: Int32Array;
  instruments: string[];
  withoutPrice: number;
  bookEvents: number;
}

export const fieldsOf = (layout: Layout): string[] => [
  ...layout.fields,
  ...(layout.closeTime === undefined ? [] : ['closeTime']),
  ...(layout.nanoseconds ? [NANOSECONDS] : []),
];

/** No heading can be this, so it is safe beside a panel's names. */
export const NANOSECONDS = ' nanoseconds';

const NO_CHARACTER = -1;
/** The largest 64-bit integer, which Databento writes for no price. */
const UNDEFINED_PRICE = 2 ** 63;
const amounts = ['size', 'volume', 'ticks', 'buyVolume', 'sellVolume'];

/** Turns rows of cells, from any format, into columns. */
export class RowReader {
  private rows = 0;
  private withoutPrice = 0;
  private bookEvents = 0;
  private time: Float64Array;
  private values: Float64Array[];
  private side: Int8Array | undefined;
  private instrument: Int32Array | undefined;
  private readonly sides = new SideReader();
  private readonly symbols = new SymbolReader();
  private readonly times: TimeReader;
  private readonly floors: Float64Array;
  private readonly sizeField: number;

  constructor(
    private readonly layout: Layout,
    capacity: number,
  ) {
    const market = layout.kind !== 'panel' && layout.kind !== 'series';
    this.time = new Float64Array(capacity);
    this.values = fieldsOf(layout).map(() => new Float64Array(capacity));
    this.side = layout.side && new Int8Array(capacity);
    this.instrument = layout.symbol !== undefined || layout.groups.length > 1 ? new Int32Array(capacity) : undefined;
    this.times = new TimeReader(layout.timeFormat, layout.decimal);
    this.floors = Float64Array.from(layout.fields, (field) => (market && amounts.includes(field) ? 0 : -Infinity));
    this.sizeField = layout.kind === 'ticks' ? layout.fields.findIndex((field) => /size$/i.test(field)) : -1;
  }

  /** Reads one record. Throws, naming the column, if it cannot; the caller knows the line. */
  add(cells: Cell[]): void {
    const { event, tradeBits, groups } = this.layout;
    if (
      event !== undefined &&
      !(tradeBits ? Number(cells[event]) & tradeBits : tradeEvent.test(textOf(cells[event])))
    ) {
      if (!this.isFiller(cells)) this.bookEvents++;
      return;
    }
    for (let group = 0; group < groups.length; group++) {
      if (this.rows === this.time.length) this.grow();
      if (this.readValues(cells, groups[group].columns)) this.readLabels(cells, groups[group].symbol);
    }
  }

  /**
   * Reads a run a column at a time, which is faster, if every cell that is used is an ordinary one. Otherwise it keeps
   * no row and returns false, and the caller must `add` the records.
   */
  addRun(run: RowRun): boolean {
    const { layout, rows } = this;
    const { groups, decimal, side, symbol } = layout;
    if (groups.length > 1 || (layout.event ?? layout.clock ?? layout.closeTime) !== undefined || layout.nanoseconds)
      return false;
    const end = rows + run.records.length;
    while (end > this.time.length) this.grow();
    const mark = layout.doubtfulMarks.includes(decimal) ? NO_CHARACTER : decimal.charCodeAt(0);
    const ordinary =
      groups[0].columns.every((column, field) => {
        const floor = layout.zeroIsMissing && field < layout.priceFields ? Number.MIN_VALUE : this.floors[field];
        return fillNumbers(this.values[field].subarray(rows, end), run, column, mark, floor);
      }) && this.times.fill(this.time.subarray(rows, end), run, layout.time, mark);
    if (!ordinary) return false;
    for (let row = rows; row < end && (side || this.instrument); row++) {
      const cells = run.records[row - rows];
      const aggressor = side ? this.sides.read(cells[side.column], side.meaning) : 0;
      const code = symbol === undefined ? 0 : this.symbols.read(cells[symbol]);
      if (aggressor === undefined || code === undefined) return false;
      if (this.side) this.side[row] = aggressor;
      if (this.instrument) this.instrument[row] = code;
    }
    this.rows = end;
    return true;
  }

  finish(): Block {
    const { rows, withoutPrice, bookEvents } = this;
    return {
      time: this.time.subarray(0, rows),
      values: this.values.map((values) => values.subarray(0, rows)),
      side: this.side?.subarray(0, rows),
      instrument: this.instrument?.subarray(0, rows),
      instruments: this.symbols.names,
      withoutPrice,
      bookEvents,
    };
  }

  private grow(): void {
    const doubled = <Values extends TypedArray>(values: Values): Values => concatRows([values, values]);
    this.time = doubled(this.time);
    this.values = this.values.map(doubled);
    this.side &&= doubled(this.side);
    this.instrument &&= doubled(this.instrument);
  }

  /** Whether the record has a price. */
  private readValues(cells: Cell[], columns: number[]): boolean {
    const { decimal, priceFields, zeroIsMissing } = this.layout;
    let prices = 0;
    for (let field = 0; field < columns.length; field++) {
      const cell = cells[columns[field]];
      this.checkMarks(cells, columns[field]);
      let value = parseNumber(cell, decimal);
      if (!(value >= this.floors[field])) {
        if (value < 0)
          this.refuse(
            columns[field],
            `${quoted(cell)} is negative.`,
            'Correct the row. If the sign is the side, name the column with columns.signedSize.',
          );
        if (!isMissing(cell)) {
          if (this.isFiller(cells)) return false;
          this.refuse(
            columns[field],
            `${quoted(cell)} is not a number.`,
            `Correct the cell or leave it empty. The decimal mark in this file is "${decimal}"; the decimal option changes that.`,
          );
        }
        if (field === this.sizeField && prices > 0)
          this.refuse(columns[field], 'This trade has no size.', 'Fill in the size or remove the row.');
      } else if (field < priceFields) {
        if ((value === 0 && zeroIsMissing) || value === UNDEFINED_PRICE) value = NaN;
        else prices++;
      }
      this.values[field][this.rows] = value;
    }
    if (prices === 0 && !this.isFiller(cells)) this.withoutPrice++;
    return prices > 0;
  }

  private readLabels(cells: Cell[], groupSymbol: string | undefined): void {
    const { layout, rows } = this;
    const { clock, closeTime, side, symbol } = layout;
    if (layout.timeFormat.unit) this.checkMarks(cells, layout.time);
    const time =
      clock === undefined
        ? this.times.read(cells[layout.time])
        : this.times.readWithClock(cells[layout.time], cells[clock]);
    if (Number.isNaN(time)) {
      if (this.isFiller(cells)) return;
      this.refuseTime(cells, layout.time, clock);
    }
    this.time[rows] = time;
    let field = layout.fields.length;
    if (closeTime !== undefined) {
      const closed = this.times.read(cells[closeTime]);
      if (!(closed >= time))
        this.refuse(
          closeTime,
          `${quoted(cells[closeTime])} is not a time after the bar opened.`,
          'Correct the row, or set columns.closeTime to null.',
        );
      this.values[field++][rows] = closed;
    }
    if (layout.nanoseconds)
      this.values[field][rows] = nanosecondsOf(cells[clock ?? layout.time], time, layout.timeFormat);
    if (this.side && side) this.side[rows] = this.readSide(cells[side.column], side);
    if (this.instrument) this.instrument[rows] = this.readSymbol(symbol === undefined ? groupSymbol : cells[symbol]);
    this.rows++;
  }

  private checkMarks(cells: Cell[], column: number): void {
    const { doubtfulMarks } = this.layout;
    for (let at = 0; at < doubtfulMarks.length; at++) {
      if (!hangsOn(cells[column], doubtfulMarks[at])) continue;
      const mark = doubtfulMarks[at] === ',' ? 'comma' : 'point';
      this.refuse(
        column,
        `The ${mark} in ${quoted(cells[column])} could be a decimal mark or a thousands separator.`,
        'The opening rows do not show which. Set the decimal option (--decimal) to "," or ".".',
        'decimal',
      );
    }
  }

  private readSide(cell: Cell, { column, meaning }: NonNullable<Layout['side']>): number {
    const remedy = 'Correct the cell, or set the column to null in the columns option to use the tick rule.';
    return this.sides.read(cell, meaning) ?? this.refuse(column, `${quoted(cell)} is not a side.`, remedy);
  }

  private readSymbol(cell: Cell): number {
    const remedy = 'Fill it in, or set columns.symbol to null if the file holds one instrument.';
    return this.symbols.read(cell) ?? this.refuse(this.layout.symbol ?? 0, 'This row has no symbol.', remedy);
  }

  /** A blank row, or the header again where files were joined. */
  private isFiller(cells: Cell[]): boolean {
    return cells.every(isBlank) || this.layout.names.every((name, column) => nameOf(cells[column]) === name);
  }

  private refuseTime(cells: Cell[], time: number, clock: number | undefined): never {
    const text = clock === undefined ? cells[time] : `${textOf(cells[time])} ${textOf(cells[clock])}`;
    const { unit, order } = this.layout.timeFormat;
    const expected = unit
      ? `Its times are numbers in ${unit}; the timeUnit option changes that.`
      : `Its dates are in the order ${order}; the dateFormat option changes that.`;
    this.refuse(time, `${quoted(text)} is not a time in this file's format.`, `Correct the cell. ${expected}`);
  }

  private refuse(column: number, problem: string, remedy: string, option?: string): never {
    const name = this.layout.names[column];
    throw new AfmlError('bad-file', problem, {
      remedy,
      option,
      column: name === '' || name === `${column + 1}` ? column + 1 : name,
    });
  }
}
