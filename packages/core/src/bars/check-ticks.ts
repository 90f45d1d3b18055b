import { instrumentName } from '../columns/instruments.js';
import type { Ticks } from '../columns/market.js';
import { AfmlError } from '../errors/error.js';
import type { InstrumentStates } from '../streams/stream.js';

/** The first row after `from` that belongs to another instrument, or the number of rows. */
export function instrumentRunEnd({ time, instrument }: Ticks, from: number): number {
  if (!instrument) return time.length;
  let row = from + 1;
  while (row < instrument.length && instrument[row] === instrument[from]) row++;
  return row;
}

/**
 * Refuses ticks with a time or price that is not finite, a negative size, an unknown side, or a time earlier than the
 * one before it in the same instrument. A stream passes its states, so that order is checked across chunks too.
 */
export function checkTicks(ticks: Ticks, states?: InstrumentStates<{ time: number }>): void {
  checkColumns(ticks);
  const { time, instrument, instruments } = ticks;
  let latest: number[] | undefined;
  for (let from = 0, to; from < time.length; from = to) {
    to = instrumentRunEnd(ticks, from);
    const code = instrument ? instrument[from] : 0;
    if (code < 0 || code >= (instruments?.length ?? Infinity)) {
      throw badRow(ticks, 'instrument', from, 'Each code must be a position in the list of instruments');
    }
    const previous = latest?.[code] ?? states?.of(instrumentName(ticks, code)).time ?? -Infinity;
    const row = firstBadRow(ticks, from, to, previous);
    if (row >= 0) throw explain(ticks, row);
    if (to < time.length) (latest ??= [])[code] = time[to - 1];
  }
  if (ticks.side) checkSides(ticks, ticks.side);
}

// Live, this runs for each tick. A test that met several kinds of array would be several times as slow.
const fits = (column: Float64Array, rows: number): boolean => column instanceof Float64Array && column.length === rows;
const codesFit = (column: Int8Array | Int32Array | undefined, rows: number): boolean =>
  column === undefined || (ArrayBuffer.isView(column) && column.length === rows);

export function checkColumns(ticks: Ticks): void {
  if (ticks?.time instanceof Float64Array) {
    const { time, price, size, side, spread = time, instrument } = ticks;
    const rows = time.length;
    if (
      fits(price, rows) &&
      fits(size, rows) &&
      fits(spread, rows) &&
      codesFit(side, rows) &&
      codesFit(instrument, rows)
    )
      return;
  }
  throw new AfmlError('bad-input', 'Ticks need time, price and size as Float64Arrays, and columns of one length', {
    remedy: 'Read them with "await readTicks(file)", or build them with toTicks',
  });
}

function firstBadRow({ time, price, size }: Ticks, from: number, to: number, previous: number): number {
  for (let row = from; row < to; row++) {
    // Times zero, a finite sum is 0, and NaN or an infinity is NaN.
    if (!(time[row] >= previous && size[row] >= (time[row] + price[row] * size[row]) * 0)) return row;
    previous = time[row];
  }
  return -1;
}

function checkSides(ticks: Ticks, side: Int8Array): void {
  for (let row = 0; row < side.length; row++) {
    if ((side[row] + 1) >>> 0 > 2) throw badRow(ticks, 'side', row, 'Use 1 for a buy, −1 for a sell and 0 for unknown');
  }
}

function explain(ticks: Ticks, row: number): AfmlError {
  if (!Number.isFinite(ticks.time[row])) return badRow(ticks, 'time', row, 'Give times as epoch milliseconds');
  if (Number.isFinite(ticks.size[row]) && !Number.isFinite(ticks.price[row] * ticks.size[row]))
    return badRow(ticks, 'price', row, 'Drop the trades that have no usable price');
  if (!(ticks.size[row] >= 0 && ticks.size[row] < Infinity)) {
    return badRow(ticks, 'size', row, 'Give sizes of zero or more, and put the direction in side');
  }
  return new AfmlError('bad-input', `Tick ${row} is earlier than the one before it`, {
    column: 'time',
    value: ticks.time[row],
    remedy: 'Sort each instrument by time, oldest first',
  });
}

function badRow(
  ticks: Ticks,
  column: 'time' | 'price' | 'size' | 'side' | 'instrument',
  row: number,
  remedy: string,
): AfmlError {
  const value = ticks[column]?.[row];
  return new AfmlError('bad-input', `Tick ${row} has the ${column} ${value}`, { column, value, remedy });
}
