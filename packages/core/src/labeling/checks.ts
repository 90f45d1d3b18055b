import { z } from 'zod';
import type { Numbers } from '../columns/arrays.js';
import type { Bars, Ticks } from '../columns/market.js';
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
