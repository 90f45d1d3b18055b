import type { Note } from '../errors/note.js';
import type { Frame } from './frame.js';

/** Columns of equal length. Times are epoch milliseconds, mean "known at", and never decrease within an instrument. */
export interface Table {
  /** Each row's position in `instruments`. Absent when all rows belong to one instrument. */
  instrument?: Int32Array;
  instruments?: string[];
  notes?: Note[];
}

export interface Ticks extends Table {
  time: Float64Array;
  price: Float64Array;
  size: Float64Array;
  /** The aggressor: +1 a buyer, −1 a seller, 0 unknown. */
  side?: Int8Array;
  /** The quoted ask less the bid. */
  spread?: Float64Array;
}

export interface Bars extends Table {
  /** When the bar closed. */
  time: Float64Array;
  close: Float64Array;
  open?: Float64Array;
  high?: Float64Array;
  low?: Float64Array;
  volume?: Float64Array;
  /** The sum of price × size. */
  value?: Float64Array;
  vwap?: Float64Array;
  /** The number of trades. */
  ticks?: Float64Array;
  buyVolume?: Float64Array;
  sellVolume?: Float64Array;
  buyTicks?: Float64Array;
  /** The sum of side × √(price × size). */
  signedRootValue?: Float64Array;
  /** The number of trades of a round size. */
  roundTicks?: Float64Array;
  /** The mean quoted spread. */
  spread?: Float64Array;
}

export const BAR_COLUMNS = [
  'time',
  'open',
  'high',
  'low',
  'close',
  'volume',
  'value',
  'vwap',
  'ticks',
  'buyVolume',
  'sellVolume',
  'buyTicks',
  'signedRootValue',
  'roundTicks',
  'spread',
] as const;

export type BarColumn = (typeof BAR_COLUMNS)[number];

/** Prices of several assets on one clock, NaN where an asset has none. */
export interface Panel {
  time: Float64Array;
  prices: Frame;
  notes?: Note[];
}

/** What ended a bet. */
export const Exit = { time: 0, profit: 1, stop: 2 } as const;

export interface Labels extends Table {
  /** The rows of the bars on which the bet opens and closes. */
  start: Int32Array;
  end: Int32Array;
  t0: Float64Array;
  t1: Float64Array;
  /** The simple return, signed by the side when there is one. */
  return: Float64Array;
  label: Float64Array;
  target: Float64Array;
  /** Values of {@link Exit}. */
  exit: Uint8Array;
  side?: Float64Array;
  /** What a long and a short bet would each have returned, when both sides were labelled. */
  longReturn?: Float64Array;
  shortReturn?: Float64Array;
}
