import { z } from 'zod';
import { durationSchema, parseDuration } from '../options/duration.js';
import type { TimedSpans } from './spans.js';

/** A fraction of the sample's time range, a duration such as `'2d'`, or a number of bars. */
export type Embargo = number | string | { readonly bars: number };

/** The forms of an {@link Embargo}, with no default. */
export const embargoLengthSchema = z.union(
  [z.number().min(0).lt(1), durationSchema, z.strictObject({ bars: z.int().min(0) })],
  { error: "expected a fraction from 0 to below 1, a duration such as '2d', or { bars: n }" },
);

export const embargoSchema = embargoLengthSchema
  .default(0.01)
  .describe("The stretch left out after each test block: a fraction of the time range, a duration ('2d') or { bars }");

// 0.29 * 100 falls just short of 29, and the row at 29 must still be embargoed.
const ROUNDING_MARGIN = 1 + 4 * Number.EPSILON;

export function embargoMilliseconds({ t0, t1 }: TimedSpans, embargo: number | string): number {
  if (typeof embargo === 'string') return parseDuration(embargo);
  let first = Infinity;
  let last = -Infinity;
  for (let row = 0; row < t0.length; row++) {
    if (t0[row] < first) first = t0[row];
    if (t1[row] > last) last = t1[row];
  }
  return t0.length === 0 ? 0 : embargo * (last - first) * ROUNDING_MARGIN;
}

/**
 * The bar that each instrument has reached when a test block ends, at `time`. Only the labels tell when bars closed:
 * a test label that ends then is exact, and so is any other label that starts or ends then. Failing both, it is the
 * bar before the next known one, which can only lengthen the embargo.
 */
export function barsReached(data: TimedSpans, testRows: Int32Array, time: number): Map<number, number> {
  const { t0, t1, start, end, instrument } = data;
  const tested = new Map<number, number>();
  const stamped = new Map<number, number>();
  const bounded = new Map<number, number>();
  const raise = (bars: Map<number, number>, code: number, bar: number): void => {
    bars.set(code, Math.max(bar, bars.get(code) ?? -Infinity));
  };
  const observe = (code: number, closedAt: number, bar: number): void => {
    if (closedAt === time) raise(stamped, code, bar);
    else if (closedAt > time && bar <= (bounded.get(code) ?? Infinity)) bounded.set(code, bar - 1);
  };
  for (const row of testRows) if (t1[row] === time) raise(tested, instrument?.[row] ?? 0, end[row]);
  for (let row = 0; row < t0.length; row++) {
    observe(instrument?.[row] ?? 0, t0[row], start[row]);
    observe(instrument?.[row] ?? 0, t1[row], end[row]);
  }
  return new Map([...bounded, ...stamped, ...tested]);
}
