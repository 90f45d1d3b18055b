import { isTypedArray, positionsWhere, takeRows, type TypedArray } from '../columns/arrays.js';
import { rowsByCode } from '../columns/instruments.js';
import type { Table } from '../columns/market.js';
import type { Random } from '../random/random.js';

export type Columns = Table & Record<string, unknown>;

const CLOCKS = ['time', 'instrument'];
const PRICES = ['series', 'price', 'open', 'high', 'low', 'close', 'vwap', 'spread'];
const AMOUNTS = [
  'size',
  'volume',
  'value',
  'ticks',
  'buyVolume',
  'sellVolume',
  'buyTicks',
  'signedRootValue',
  'roundTicks',
];

export interface Chronology {
  /** The rows in the order that they became known. A table may list one instrument after another. */
  order: Int32Array;
  /** The places in `order` that part a past from a future. */
  cuts: Int32Array;
}

/** Instruments that close at one time are known together. One instrument's rows at one time are known in turn. */
export function chronology({ time, instrument }: Columns, rows: number): Chronology {
  const order = Int32Array.from({ length: rows }, (_, row) => row);
  if (!isTypedArray(time)) return { order, cuts: order.slice(1) };
  const turn = new Int32Array(rows);
  for (const own of instrument ? rowsByCode(instrument) : [order]) {
    for (let i = 1; i < own.length; i++) if (time[own[i]] === time[own[i - 1]]) turn[own[i]] = turn[own[i - 1]] + 1;
  }
  const compare = (a: number, b: number): number => time[a] - time[b] || turn[a] - turn[b];
  order.sort((a, b) => compare(a, b) || a - b);
  return { order, cuts: positionsWhere(rows, (place) => place > 0 && compare(order[place - 1], order[place]) !== 0) };
}

/**
 * A copy with another future. Each future row takes the values of a random row of its instrument, with prices times
 * `factor` and amounts tripled, so that a bar stays a valid bar and a whole-sample statistic must move.
 */
export function alterFuture(table: Columns, rows: number, future: Int32Array, factor: number, random: Random): Columns {
  const codes = table.instrument ?? new Int32Array(rows);
  const groups = rowsByCode(codes);
  const sources = Int32Array.from({ length: rows }, (_, row) => row);
  for (const row of future) sources[row] = groups[codes[row]][random.int(groups[codes[row]].length)];
  const altered = { ...table };
  for (const [name, column] of Object.entries(table)) {
    if (!isTypedArray(column)) continue;
    const values: TypedArray = (altered[name] = CLOCKS.includes(name) ? column.slice() : takeRows(column, sources));
    const scale = PRICES.includes(name) ? factor : AMOUNTS.includes(name) ? 3 : 1;
    // Symbols must stay whole, and a warm-up must stay where it is.
    const whole = name === 'series' && column.every((value) => Number.isInteger(value) || Number.isNaN(value));
    for (const row of future) {
      const value = whole ? Math.ceil(scale * values[row]) : scale * values[row];
      values[row] = Number.isNaN(value + column[row]) ? column[row] : value;
    }
  }
  return altered;
}
