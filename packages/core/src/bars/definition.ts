import type { z } from 'zod';
import type { Definition } from '../components/component.js';

/**
 * A running total in four parts, which take amounts in turn, `a` next. Four independent sums are much quicker than one,
 * and each amount meets the same part however the ticks were chunked.
 */
export type RunningTotal = Record<'a' | 'b' | 'c' | 'd', number>;

/** A block of checked trades of one instrument. It is overwritten later, so keep values from it and not its arrays. */
export interface SidedTicks {
  readonly time: Float64Array;
  readonly price: Float64Array;
  readonly size: Float64Array;
  /** |price| × size. */
  readonly value: Float64Array;
  /** The file's aggressor, else the tick rule's, which is 0 only before the first price change. */
  readonly side: Int8Array;
  /** Adds a column's rows to the total until it is enough. Gives the row after the one that made it so, or −1. */
  fillTo(enough: number, total: RunningTotal, column: 'size' | 'value', from: number, to: number): number;
}

/** Further trades that add up to less than `amount` cannot close the open bar. */
export interface BarRoom {
  measure: 'ticks' | 'size' | 'value';
  amount: number;
}

/** Says where bars close. Checking, sides, sums, instruments and snapshots are done for it. */
export interface BarsDefinition<Schema extends z.ZodType = z.ZodType, State = unknown> extends Definition<Schema> {
  /** One instrument's state: plain mutable data. */
  init(options: z.output<Schema>): State;
  /**
   * Reads rows from `from` up to, but not including, `to`, and stops as soon as the open bar is complete. It returns
   * the first row that is not part of that bar: `row + 1` to close on a trade, or `row` to close just before it. The
   * next call starts there. If the bar is still open after the last row, it returns −1.
   */
  nextClose(state: State, ticks: SidedTicks, from: number, to: number, options: z.output<Schema>): number;
  /** Optional. It lets a live strategy gather single trades into chunks, with no delay to any bar. */
  room?(state: State, options: z.output<Schema>): BarRoom;
  /** When the bar that has just closed became known, if that is later than its last trade. */
  closeTime?(state: State, options: z.output<Schema>): number;
  /** Sizes that are a multiple of this count towards `roundTicks`. Default 10. */
  roundLot?(options: z.output<Schema>): number;
}
