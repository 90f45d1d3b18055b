import { defineBars } from '@afml/core';
import { type EwmState, ewmState, ewmUpdate } from '@afml/core/stats';
import { flowBars, type FlowRule } from './order-flow.js';

/** A normal variable's standard deviation over its mean absolute deviation. The latter resists block trades better. */
const DEVIATION_RATIO = Math.sqrt(Math.PI / 2);

/**
 * The threshold is the largest of three levels, each taken over blocks of E[T] trades:
 * - the deviation of a block's imbalance, which balanced flow takes about E[T] trades to reach, however persistent;
 * - √E[T] mean trades, which is that deviation for independent sides, and holds where sides alternate;
 * - half of the book's E[T]·|E[bv]|, so that steadily one-sided flow gives bars half as long, and no shorter.
 */
const imbalance: FlowRule<Record<'net' | 'deviation' | 'gross', EwmState>> = {
  kind: 'imbalance',
  description: 'Bars that close when buying and selling are unusually far apart',
  module: import.meta.url,
  remember: (span) => ({ net: ewmState({ span }), deviation: ewmState({ span }), gross: ewmState({ span }) }),
  learn(memory, block) {
    const net = ewmUpdate(memory.net, block.net);
    const deviation = DEVIATION_RATIO * ewmUpdate(memory.deviation, Math.abs(block.net - net));
    const independent = ewmUpdate(memory.gross, block.gross) / Math.sqrt(block.ticks);
    return Math.max(deviation, independent, Math.abs(net) / 2);
  },
};

/**
 * Closes a bar when |buys − sells|, counted in trades, reaches a threshold learned from past flow (§2.3.2.1). A bar
 * holds about `expectedTicks` trades on balanced flow, and fewer on one-sided flow. The book's own threshold is zero
 * on balanced flow and feeds on its own bar lengths, so it is not used.
 */
export const TickImbalanceBars = defineBars(flowBars('tick', imbalance));

/** {@link TickImbalanceBars} with each trade weighted by its size (§2.3.2.2). */
export const VolumeImbalanceBars = defineBars(flowBars('volume', imbalance));

/** {@link TickImbalanceBars} with each trade weighted by its value (§2.3.2.2). */
export const DollarImbalanceBars = defineBars(flowBars('dollar', imbalance));
