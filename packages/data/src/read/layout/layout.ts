import type { Note } from '@afml/core';
import type { Cell } from '../cells/cell.js';
import type { DecimalStyle } from '../cells/decimal-mark.js';
import type { SideMeaning } from '../cells/sides.js';
import type { TimeType } from '../cells/time-format.js';
import type { TimeFormat } from '../cells/times.js';
import type { OptionRole, ReadSettings } from '../options.js';

/** What a column means. Some are found only in the bars that afml writes. */
export type Role = OptionRole | 'buyTicks' | 'signedRootValue' | 'roundTicks' | 'spread';

export type Roles = Partial<Record<Role, number>>;

/** The column names and some rows of a file of any format. */
export interface Sample {
  names?: string[];
  /** A second header row, which gives each column's instrument. */
  symbols?: string[];
  timeTypes?: (TimeType | undefined)[];
  rows: Cell[][];
  /** Of a text file. */
  delimiter?: string;
  /** Whether more rows follow those that were looked at, so that an empty column may yet fill. */
  partial?: boolean;
}

/** What the caller wants from a file. */
export interface Request {
  settings: ReadSettings;
  /** Read these numeric columns (all of them if empty) as they are, and not as a market. */
  series?: string[];
  /** Keep the file's own stamps, to the nanosecond. */
  ownStamps?: boolean;
}

/** How to read the rows of one file. Plain data, so that it can go to a worker. */
export interface Layout extends DecimalStyle {
  kind: 'ticks' | 'quotes' | 'bars' | 'panel' | 'series';
  names: string[];
  time: number;
  clock?: number;
  closeTime?: number;
  timeFormat: TimeFormat;
  /** The numeric outputs: roles, or the column names of a panel. */
  fields: string[];
  /** The column of each field. A file with several instruments side by side has a group for each. */
  groups: { symbol?: string; columns: number[] }[];
  /** A row with no value in any of this many leading fields has no price. */
  priceFields: number;
  symbol?: number;
  /** `detected` if the user did not name the column. */
  side?: { column: number; meaning: SideMeaning; detected: boolean };
  event?: number;
  /** The bits of the event column that mark a trade, if it holds flags and not words. */
  tradeBits?: number;
  zeroIsMissing: boolean;
  /** Whether a quote leaves out the side that did not change. */
  sparseQuotes: boolean;
  priceScale: number;
  /** `known` is the very instant at which a bar closed, even at midnight. */
  stamp: 'open' | 'close' | 'known';
  nanoseconds: boolean;
  notes: Note[];
}

const SAMPLE_CELLS = 7000;
const OPENING_ROWS = 30;

/** The rows to sample: the first few, which show the spacing, and others from all over. */
export function samplePositions(rows: number, width: number): number[] {
  const stride = Math.ceil(rows / Math.max(OPENING_ROWS, SAMPLE_CELLS / width));
  const positions: number[] = [];
  for (let row = 0; row < rows; row += row < OPENING_ROWS ? 1 : stride) positions.push(row);
  return positions;
}

/** The positions of the columns that are read. */
export function usedColumns({ time, clock, closeTime, symbol, side, event, groups }: Layout): number[] {
  const columns = [time, clock, closeTime, symbol, side?.column, event, ...groups.flatMap((group) => group.columns)];
  return [...new Set(columns.filter((column) => column !== undefined))];
}
