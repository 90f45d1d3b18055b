import type { BarsDefinition } from '@afml/core';
import { z } from 'zod';
import { amountOf, commonOptions, type Measure, REACHED, roundLot } from './measures.js';

const DEFAULT_EXPECTED_TICKS = 100;
const DEFAULT_SPAN = 50;
/** Flow that cancels exactly would never close a bar. Fair coin flips almost never last this many expected lengths. */
const LONGEST_BAR = 10;

export const flowSchema = z
  .strictObject({
    expectedTicks: z
      .int()
      .min(2)
      .optional()
      .describe(`Trades in a bar when flow is as usual. Default ${DEFAULT_EXPECTED_TICKS}`),
    span: z
      .number()
      .min(1)
      .optional()
      .describe(`Memory of the usual flow, in blocks of expectedTicks trades. Default ${DEFAULT_SPAN}`),
    threshold: z
      .number()
      .positive()
      .optional()
      .describe('A fixed threshold, in place of the one learned from the flow'),
    ...commonOptions,
  })
  .refine(({ threshold, expectedTicks, span }) => threshold === undefined || (expectedTicks ?? span) === undefined, {
    path: ['threshold'],
    message: 'Give either a fixed threshold, or expectedTicks and span',
  });

/** Buying and selling over one block of trades. */
export interface Block {
  ticks: number;
  buys: number;
  sells: number;
}

interface Flow<Memory> {
  threshold: number;
  bar: Block;
  block: Block;
  memory: Memory;
}

/** What sets imbalance bars and run bars apart. */
export interface FlowRule<Memory> {
  kind: 'imbalance' | 'run';
  description: string;
  module: string;
  remember(span: number): Memory;
  /** Takes in a finished block and gives the new threshold. */
  learn(memory: Memory, block: Block): number;
}

/**
 * The book learns the expected length E[T] from the bars that its own threshold produced. That feedback shrinks bars
 * to one trade, or stops them closing. Here E[T] is fixed, and the flow is learned over blocks of E[T] trades, whatever
 * the bars do. There are no starting values: the first bar is the first block.
 */
export function flowBars<Memory>(
  measure: Measure,
  rule: FlowRule<Memory>,
): BarsDefinition<typeof flowSchema, Flow<Memory>> {
  const isRun = rule.kind === 'run';
  return {
    id: `${measure}-${rule.kind}-bars`,
    version: 1,
    description: rule.description,
    module: rule.module,
    schema: flowSchema,
    roundLot,
    init: ({ threshold = Infinity, span = DEFAULT_SPAN }) => ({
      threshold,
      bar: { ticks: 0, buys: 0, sells: 0 },
      block: { ticks: 0, buys: 0, sells: 0 },
      memory: rule.remember(span),
    }),
    nextClose(state, ticks, from, to, { threshold: fixed, expectedTicks = DEFAULT_EXPECTED_TICKS }) {
      const { bar, block } = state;
      const blockLength = fixed === undefined ? expectedTicks : Infinity;
      for (let row = from; row < to;) {
        const longest = state.threshold < Infinity ? LONGEST_BAR * blockLength : blockLength;
        const start = row;
        const stop = Math.min(to, row + blockLength - block.ticks, row + longest - bar.ticks) | 0;
        const enough = state.threshold * REACHED;
        let { buys, sells } = bar;
        let { buys: blockBuys, sells: blockSells } = block;
        let reached = false;
        for (; row < stop && !reached; row++) {
          const amount = amountOf(measure, ticks, row);
          const buy = (ticks.side[row] + 1) >> 1;
          const bought = buy * amount;
          const sold = (buy - ticks.side[row]) * amount;
          buys += bought;
          sells += sold;
          blockBuys += bought;
          blockSells += sold;
          reached = isRun ? buys >= enough || sells >= enough : Math.abs(buys - sells) >= enough;
        }
        set(bar, bar.ticks + row - start, buys, sells);
        set(block, block.ticks + row - start, blockBuys, blockSells);

        if (block.ticks === blockLength) {
          // A block with no signed flow says nothing about its scale.
          if (blockBuys + blockSells > 0) state.threshold = rule.learn(state.memory, block);
          set(block, 0, 0, 0);
        }
        if (reached || bar.ticks >= longest) {
          set(bar, 0, 0, 0);
          return row;
        }
      }
      return -1;
    },
  };
}

function set(block: Block, ticks: number, buys: number, sells: number): void {
  block.ticks = ticks;
  block.buys = buys;
  block.sells = sells;
}
