import { AfmlError, DAY_MS } from '@afml/core';
import { z } from 'zod';

export const rebalancePeriods = ['daily', 'weekly', 'monthly', 'quarterly', 'yearly'] as const;
export const rebalanceSchema = z.union([z.enum(rebalancePeriods), z.strictObject({ rows: z.int().min(1) })]);
export type Rebalance = z.output<typeof rebalanceSchema>;

/** Rows are stamped at their close, so one stamped at midnight belongs to the day that ends there. */
export const lastMoment = (time: number): number => time - 1;

export const isWeeklyOrSlower = (time: Float64Array): boolean =>
  (time[time.length - 1] - time[0]) / time.length > 4 * DAY_MS;

const monthOf = (time: number): number => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();

const periodOf: Record<(typeof rebalancePeriods)[number], (time: number) => number> = {
  daily: (time) => Math.floor(time / DAY_MS),
  // Day 0 was a Thursday, and weeks start on Monday.
  weekly: (time) => Math.floor((time / DAY_MS + 3) / 7),
  monthly: monthOf,
  quarterly: (time) => Math.floor(monthOf(time) / 3),
  yearly: (time) => Math.floor(monthOf(time) / 12),
};

/** Marks `first`, and after it the first row of each UTC period: unlike the last row, that is known when it comes. */
export function rebalanceRows(rebalance: Rebalance, first: number, rows: number, time?: Float64Array): Uint8Array {
  const marked = new Uint8Array(rows);
  if (typeof rebalance === 'object') {
    for (let row = first; row < rows; row += rebalance.rows) marked[row] = 1;
    return marked;
  }
  if (!time) {
    throw new AfmlError('bad-option', `Rebalancing ${rebalance} needs the time of each row`, {
      option: 'rebalance',
      remedy: 'Pass { time, returns }, or rebalance by { rows }',
    });
  }
  const period = (close: number): number => periodOf[rebalance](lastMoment(close));
  for (let row = first; row < rows; row++)
    marked[row] = Number(row === first || period(time[row]) !== period(time[row - 1]));
  return marked;
}
