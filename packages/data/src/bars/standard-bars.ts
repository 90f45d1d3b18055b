import { type BarsDefinition, defineBars, type RunningTotal } from '@afml/core';
import { z } from 'zod';
import { commonOptions, REACHED, roundLot, UNITS } from './measures.js';

/** A total below this share of the threshold is short of it however it was rounded. */
const SURELY_SHORT = 1 - 1e-9;

const thresholdSchema = z.strictObject({
  threshold: z.number().positive().describe('Volume, or price × size for dollar bars, at which a bar closes'),
  carry: z.boolean().default(false).describe("Count what a bar's last trade overshoots towards the next threshold"),
  ...commonOptions,
});

function thresholdBars(measure: 'volume' | 'dollar'): BarsDefinition<typeof thresholdSchema, RunningTotal> {
  return {
    id: `${measure}-bars`,
    version: 1,
    description: `Bars of equal ${UNITS[measure]}`,
    module: import.meta.url,
    schema: thresholdSchema,
    roundLot,
    init: () => ({ a: 0, b: 0, c: 0, d: 0 }),
    room: ({ a, b, c, d }, { threshold }) => ({
      measure: measure === 'volume' ? 'size' : 'value',
      amount: threshold * SURELY_SHORT - (a + b + c + d),
    }),
    nextClose(total, ticks, from, to, { threshold, carry }) {
      const close = ticks.fillTo(threshold * REACHED, total, measure === 'volume' ? 'size' : 'value', from, to);
      if (close < 0) return close;
      // Whole thresholds are dropped, or one block trade would be followed by a string of one-trade bars.
      const reached = total.a + total.c + (total.b + total.d);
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
  room: ({ total }, { threshold }) => ({ measure: 'ticks', amount: threshold - total }),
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
