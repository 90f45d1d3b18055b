import { z } from 'zod';
import type { Numbers } from '../columns/arrays.js';
import type { Bars, Ticks } from '../columns/market.js';
import { AfmlError } from '../errors/error.js';
import type { Outcomes } from './contracts.js';

const isSeries = (value: unknown): boolean =>
  typeof value === 'object' && typeof (value as Numbers)?.length === 'number';
const series = z.custom<Numbers>(isSeries, 'expected an array of numbers');
const hasTickColumns = (ticks?: Partial<Ticks>): boolean =>
  isSeries(ticks?.price) && ticks?.time?.length === ticks?.price?.length;

const shared = {
  events: series.optional(),
  target: z.union([z.number(), series]).optional(),
  ticks: z.custom<Ticks>((value) => hasTickColumns(value as Ticks), 'expected ticks with times and prices').optional(),
};

export const labelOptionsSchema = z.strictObject({
  ...shared,
  side: z.union([z.number(), series, z.literal('both')]).optional(),
});

export const trackingChunkSchema = z.strictObject({
  ...shared,
  bars: z.custom<Bars>(),
  side: z.union([z.number(), series]).optional(),
});

/** Refuses times that are missing or go back, and returns the last one. `offset` rows came before, up to `before`. */
export function checkTimeOrder(
  time: Float64Array,
  rowName: 'Bar' | 'Tick',
  offset = 0,
  before = -Number.MAX_VALUE,
): number {
  // The unary plus keeps the value unboxed in the loop.
  let previous = +before;
  for (let row = 0; row < time.length; row++) {
    if (!(time[row] >= previous && time[row] < Infinity)) {
      const problem = Number.isFinite(time[row]) ? 'is earlier than the one before it' : 'has no time';
      throw new AfmlError('bad-input', `${rowName} ${offset + row} ${problem}`, {
        column: 'time',
        value: time[row],
        remedy: "Give each instrument's rows in order of time; equal times are fine",
      });
    }
    previous = time[row];
  }
  return previous;
}

/** Throws a plain error, so that it is blamed on the plugin that returned these. */
export function checkOutcomes(outcomes: Outcomes, start: Int32Array, rows: number): void {
  const { end, return: returns, exit = end, neutral = end, label = end } = outcomes;
  if ([end, returns, exit, neutral, label].some((column) => column?.length !== start.length)) {
    throw new TypeError('resolve must return one value for each bet');
  }
  for (let bet = 0; bet < start.length; bet++) {
    if (end[bet] === -1 || (end[bet] >= start[bet] && end[bet] < rows && Number.isFinite(returns[bet]))) continue;
    throw new RangeError(`the bet on bar ${start[bet]} of ${rows} ends on bar ${end[bet]} and returns ${returns[bet]}`);
  }
}
