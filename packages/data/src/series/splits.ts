import { AfmlError, type Bars, type Ticks } from '@afml/core';
import { type TimeInput, toTime } from '../columns/times.js';

export interface Split {
  /** When trading at the new price begins: the ex-date. */
  time: TimeInput;
  /** New shares for each old one: 4 for a four-for-one split, 0.1 for a one-for-ten reverse split. */
  ratio: number;
  /** Needed when the data holds several instruments. */
  instrument?: string;
}

const PRICE_COLUMNS = ['price', 'open', 'high', 'low', 'close', 'vwap', 'spread'] as const;
const SIZE_COLUMNS = ['size', 'volume', 'buyVolume', 'sellVolume'] as const;

/**
 * Restates ticks or bars in today's shares: before each split, prices are divided by its ratio and sizes multiplied
 * by it, so traded value stays as it was. Returns are then right, but price levels reflect later splits.
 *
 * A bar stamped exactly at a split may be the ex-date's own bar or the one that closed at midnight before it. It
 * counts as whichever gives the smaller return from the bar before.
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
  const close = 'close' in table ? table.close : undefined;
  let previous = -1;
  for (let row = 0; row < factor.length; row++) {
    if (table.instrument && table.instrument[row] !== code) continue;
    if (table.time[row] > time) return;
    if (table.time[row] === time) {
      if (!close) return;
      const growth = close[row] / close[previous];
      if (Math.abs(Math.log(growth * ratio)) < Math.abs(Math.log(growth))) return;
    }
    factor[row] *= ratio;
    previous = row;
  }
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
