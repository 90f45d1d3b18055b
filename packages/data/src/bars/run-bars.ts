import { defineBars } from '@afml/core';
import { type EwmState, ewmState, ewmUpdate } from '@afml/core/stats';
import { flowBars, type FlowRule } from './order-flow.js';

/** The mean buying in a block of E[T] trades is the book's E[T]·P[b = 1]·E[v | b = 1], and likewise for selling. */
const run: FlowRule<Record<'buys' | 'sells', EwmState>> = {
  kind: 'run',
  description: 'Bars that close when one side has traded unusually much',
  module: import.meta.url,
  remember: (span) => ({ buys: ewmState({ span }), sells: ewmState({ span }) }),
  learn: (memory, { net, gross }) =>
    Math.max(ewmUpdate(memory.buys, (gross + net) / 2), ewmUpdate(memory.sells, (gross - net) / 2)),
};

/**
 * Closes a bar when its buys or its sells, counted in trades and not offset against each other, reach what the busier
 * side usually trades in `expectedTicks` trades (§2.3.2.3). Bars shorten when flow turns more one-sided than of late.
 * The book also learns the expected length from its own bars, which is unstable; here it is fixed.
 */
export const TickRunBars = defineBars(flowBars('tick', run));

/** {@link TickRunBars} with each trade weighted by its size (§2.3.2.4). */
export const VolumeRunBars = defineBars(flowBars('volume', run));

/** {@link TickRunBars} with each trade weighted by its value (§2.3.2.4). */
export const DollarRunBars = defineBars(flowBars('dollar', run));
