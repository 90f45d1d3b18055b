import { type BarsDefinition, defineBars, type SidedTicks } from '@afml/core';
import { z } from 'zod';
import { amountOf, commonOptions, type Measure, REACHED, roundLot, UNITS } from './measures.js';

interface Total {
  total: number;
}

/** Adds trades to the total until it reaches the threshold. Gives the row after that trade, or −1. */
function fillTo(
  threshold: number,
  measure: Measure,
  state: Total,
  ticks: SidedTicks,
  from: number,
  to: number,
): number {
  const enough = threshold * REACHED;
  let { total } = state;
  let row = from;
  while (row < to && total < enough) total += amountOf(measure, ticks, row++);
  state.total = total;
  return total < enough ? -1 : row;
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
    init: () => ({ total: 0 }),
    nextClose(state, ticks, from, to, { threshold, carry }) {
      const close = fillTo(threshold, measure, state, ticks, from, to);
      if (close < 0) return close;
      // Whole thresholds are dropped, or one block trade would be followed by a string of one-trade bars.
      const filled = Math.max(1, Math.floor(state.total / (threshold * REACHED)));
      state.total = carry ? Math.max(0, state.total - filled * threshold) : 0;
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
  init: (): Total => ({ total: 0 }),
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
