import { type BarsDefinition, defineBars } from '@afml/core';
import { z } from 'zod';
import { amountsOf, commonOptions, REACHED, roundLot, UNITS } from './measures.js';

/**
 * A running total in four parts, which take amounts in turn, `a` next. Four independent sums are much quicker than one,
 * and each amount meets the same part however the ticks were chunked.
 */
type Total = Record<'a' | 'b' | 'c' | 'd', number>;

/** Rotating the parts does not change how this rounds. */
const sum = (a: number, b: number, c: number, d: number): number => a + c + (b + d);

/** Adds amounts to the total until it is enough. Gives the row after the one that made it so, or −1. */
function fillTo(enough: number, total: Total, amounts: Float64Array, from: number, to: number): number {
  let a = +total.a;
  let b = +total.b;
  let c = +total.c;
  let d = +total.d;
  let row = from | 0;
  // Amounts are never negative, so a total that is short after eight more was short all along.
  for (; row + 8 <= to; row += 8) {
    const nextA = a + amounts[row] + amounts[row + 4];
    const nextB = b + amounts[row + 1] + amounts[row + 5];
    const nextC = c + amounts[row + 2] + amounts[row + 6];
    const nextD = d + amounts[row + 3] + amounts[row + 7];
    if (sum(nextA, nextB, nextC, nextD) >= enough) break;
    a = nextA;
    b = nextB;
    c = nextC;
    d = nextD;
  }
  while (row < to && sum(a, b, c, d) < enough) {
    const latest = a + amounts[row++];
    a = b;
    b = c;
    c = d;
    d = latest;
  }
  total.a = a;
  total.b = b;
  total.c = c;
  total.d = d;
  return sum(a, b, c, d) < enough ? -1 : row;
}

const thresholdSchema = z.strictObject({
  threshold: z.number().positive().describe('Volume, or price × size for dollar bars, at which a bar closes'),
  carry: z.boolean().default(false).describe("Count what a bar's last trade overshoots towards the next threshold"),
  ...commonOptions,
});

function thresholdBars(measure: 'volume' | 'dollar'): BarsDefinition<typeof thresholdSchema, Total> {
  return {
    id: `${measure}-bars`,
    version: 1,
    description: `Bars of equal ${UNITS[measure]}`,
    module: import.meta.url,
    schema: thresholdSchema,
    roundLot,
    init: () => ({ a: 0, b: 0, c: 0, d: 0 }),
    nextClose(total, ticks, from, to, { threshold, carry }) {
      const close = fillTo(threshold * REACHED, total, amountsOf(measure, ticks), from, to);
      if (close < 0) return close;
      // Whole thresholds are dropped, or one block trade would be followed by a string of one-trade bars.
      const reached = sum(total.a, total.b, total.c, total.d);
      total.a = carry ? Math.max(0, reached - Math.floor(reached / (threshold * REACHED)) * threshold) : 0;
      total.b = total.c = total.d = 0;
      return close;
    },
  };
}

/** A bar for every `threshold` trades (§2.3.1.2). */
export const TickBars = defineBars({
  id: 'tick-bars',
  version: 1,
  description: 'Bars of an equal number of trades',
  module: import.meta.url,
  schema: z.strictObject({ threshold: z.int().positive().describe('Trades in a bar'), ...commonOptions }),
  roundLot,
  init: () => ({ total: 0 }),
  nextClose(state, _ticks, from, to, { threshold }) {
    const close = from + threshold - state.total;
    state.total = close > to ? state.total + to - from : 0;
    return close > to ? -1 : close;
  },
});

/** Closes a bar on the trade that brings its volume to `threshold` (§2.3.1.3). Trades are never split. */
export const VolumeBars = defineBars(thresholdBars('volume'));

/** Closes a bar on the trade that brings its sum of |price| × size to `threshold` (§2.3.1.4). Trades are never split. */
export const DollarBars = defineBars(thresholdBars('dollar'));
