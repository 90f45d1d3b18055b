import { AfmlError, type Bars, DAY_MS, positionsWhere, type Ticks } from '@afml/core';
import { type TimeInput, toTime } from '../columns/times.js';

export interface Split {
  /** When trading at the new price begins: the ex-date. */
  time: TimeInput;
  /** New shares for each old one: 4 for a four-for-one split, 0.1 for a one-for-ten reverse split. */
  ratio: number;
  /** Needed when the data holds several instruments. */
  instrument?: string;
}

const WIDEST_ZONE_OFFSET = 14 * 3_600_000;
const PRICE_COLUMNS = ['price', 'open', 'high', 'low', 'close', 'vwap', 'spread'] as const;
const SIZE_COLUMNS = ['size', 'volume', 'buyVolume', 'sellVolume'] as const;

/**
 * Restates ticks or bars in today's shares: before each split, prices are divided by its ratio and sizes multiplied
 * by it, so traded value stays as it was. Returns are then right, but price levels reflect later splits.
 *
 * A date names no time zone, and a daily bar may be stamped at the midnight after it. So for a split given as a date,
 * the rows within 14 hours of midnight UTC are searched for the price change that best matches the ratio.
 */
export function adjustForSplits<T extends Ticks | Bars>(table: T, splits: readonly Split[]): T {
  const factor = new Float64Array(table.time.length).fill(1);
  for (const [k, split] of splits.entries()) {
    if (!(split.ratio > 0 && split.ratio < Infinity)) {
      throw new AfmlError('bad-input', `The ratio of split ${k} is not a positive number.`, {
        value: split.ratio,
        remedy: 'Give new shares for each old one: 2 for a two-for-one split.',
      });
    }
    applySplit(factor, table, toTime(split.time, `The time of split ${k}`), split.ratio, instrumentOf(table, split));
  }

  const columns: Partial<Ticks & Bars> = table;
  const adjusted: Partial<Ticks & Bars> = {};
  for (const name of PRICE_COLUMNS) {
    if (columns[name]) adjusted[name] = columns[name].map((value, row) => value / factor[row]);
  }
  for (const name of SIZE_COLUMNS) {
    if (columns[name]) adjusted[name] = columns[name].map((value, row) => value * factor[row]);
  }
  return { ...table, ...adjusted };
}

function applySplit(factor: Float64Array, table: Ticks | Bars, time: number, ratio: number, code: number): void {
  const rows = positionsWhere(factor.length, (row) => (table.instrument?.[row] ?? 0) === code);
  const prices = 'close' in table ? table.close : table.price;
  const slack = time % DAY_MS === 0 ? WIDEST_ZONE_OFFSET : 0;
  // A bar is stamped at its close, so the last day before the split may end hours into the ex-date in UTC.
  const daily = rows.every((row, k) => k === 0 || table.time[row] - table.time[rows[k - 1]] > WIDEST_ZONE_OFFSET);
  const isAfter = (stamp: number): boolean => ('close' in table ? stamp > time + (daily ? slack : 0) : stamp >= time);
  let firstAfter = rows.findIndex((row) => isAfter(table.time[row]));
  if (firstAfter < 0) firstAfter = rows.length;

  let bestMatch = 0;
  for (let k = 1; k < rows.length && table.time[rows[k - 1]] <= time + slack; k++) {
    if (table.time[rows[k]] < time - slack) continue;
    const growth = prices[rows[k]] / prices[rows[k - 1]];
    const match = Math.abs(Math.log(growth)) - Math.abs(Math.log(growth * ratio));
    if (match > bestMatch) [bestMatch, firstAfter] = [match, k];
  }
  for (const row of rows.subarray(0, firstAfter)) factor[row] *= ratio;
}

function instrumentOf({ instruments = [] }: Ticks | Bars, { instrument }: Split): number {
  const code = instrument === undefined ? (instruments.length <= 1 ? 0 : -1) : instruments.indexOf(instrument);
  if (code >= 0) return code;
  const problem = instrument === undefined ? 'names no instrument' : `is for ${instrument}, which is not in the data`;
  throw new AfmlError('bad-input', `A split ${problem}.`, {
    remedy:
      instruments.length > 0
        ? `Set its instrument to one of: ${instruments.join(', ')}.`
        : 'The data has no instrument names, so leave instrument out.',
  });
}
