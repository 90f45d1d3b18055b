import { defineBars } from '@afml/core';
import { type EwmState, ewmState, ewmUpdate } from '@afml/core/stats';
import { flowBars, type FlowRule } from './order-flow.js';

/** One side's share of the flow never counts as usual beyond this, so lasting one-sided flow keeps shorter bars. */
const LARGEST_USUAL_SHARE = 5 / 8;

/** The mean buying in a block of E[T] trades is the book's E[T]·P[b = 1]·E[v | b = 1], and likewise for selling. */
const run: FlowRule<Record<'buys' | 'sells', EwmState>> = {
  kind: 'run',
  description: 'Bars that close when one side has traded unusually much',
  module: import.meta.url,
  remember: (span) => ({ buys: ewmState({ span }), sells: ewmState({ span }) }),
  learn(memory, { net, gross }) {
    const buys = ewmUpdate(memory.buys, (gross + net) / 2);
    const sells = ewmUpdate(memory.sells, (gross - net) / 2);
    return Math.min(Math.max(buys, sells), LARGEST_USUAL_SHARE * (buys + sells));
  },
};

/**
 * Closes a bar when its buys or its sells, counted in trades and not offset against each other, reach what the busier
 * side usually trades in `expectedTicks` trades (§2.3.2.3). Bars shorten when flow is one-sided.
 * The book also learns the expected length from its own bars, which is unstable; here it is fixed.
 */
export const TickRunBars = defineBars(flowBars('tick', run));

/** {@link TickRunBars} with each trade weighted by its size (§2.3.2.4). */
export const VolumeRunBars = defineBars(flowBars('volume', run));

/** {@link TickRunBars} with each trade weighted by its value (§2.3.2.4). */
export const DollarRunBars = defineBars(flowBars('dollar', run));
