import type { BarsDefinition } from '@afml/core';
import { z } from 'zod';
import { commonOptions, type Measure, REACHED, roundLot } from './measures.js';

const DEFAULT_EXPECTED_TICKS = 100;
const DEFAULT_SPAN = 50;
/** Flow that cancels exactly would never close a bar. Fair coin flips almost never last this many expected lengths. */
const LONGEST_BAR = 10;

const flowSchema = z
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

/** Order flow over some trades. */
export interface Flow {
  ticks: number;
  /** Buying less selling. */
  net: number;
  /** Buying plus selling. */
  gross: number;
}

interface FlowState<Memory> {
  threshold: number;
  bar: Flow;
  block: Flow;
  memory: Memory;
}

/** What sets imbalance bars and run bars apart. */
export interface FlowRule<Memory> {
  kind: 'imbalance' | 'run';
  description: string;
  module: string;
  remember(span: number): Memory;
  /** Takes in a finished block and gives the new threshold. */
  learn(memory: Memory, block: Flow): number;
}

/**
 * The book learns the expected length E[T] from the bars that its own threshold produced. That feedback shrinks bars
 * to one trade, or stops them closing. Here E[T] is fixed, and the flow is learned over blocks of E[T] trades, whatever
 * the bars do. There are no starting values: the first bar is the first block.
 */
export function flowBars<Memory>(
  measure: Measure,
  rule: FlowRule<Memory>,
): BarsDefinition<typeof flowSchema, FlowState<Memory>> {
  const grossWeight = rule.kind === 'run' ? 1 : 0;
  return {
    id: `${measure}-${rule.kind}-bars`,
    version: 1,
    description: rule.description,
    module: rule.module,
    schema: flowSchema,
    roundLot,
    init: ({ threshold = Infinity, span = DEFAULT_SPAN }) => ({
      threshold,
      bar: { ticks: 0, net: 0, gross: 0 },
      block: { ticks: 0, net: 0, gross: 0 },
      memory: rule.remember(span),
    }),
    nextClose(state, ticks, from, to, { threshold: fixed, expectedTicks = DEFAULT_EXPECTED_TICKS }) {
      const { bar, block } = state;
      const amounts = measure === 'tick' ? undefined : measure === 'volume' ? ticks.size : ticks.value;
      const blockLength = fixed === undefined ? expectedTicks : Infinity;
      for (let row = from; row < to;) {
        const longest = state.threshold < Infinity ? LONGEST_BAR * blockLength : blockLength;
        const stop = Math.min(to, row + blockLength - block.ticks, row + longest - bar.ticks) | 0;
        const enough = (1 + grossWeight) * state.threshold * REACHED;
        row = amounts
          ? addFlow(bar, block, ticks.side, amounts, row, stop, grossWeight, enough)
          : countFlow(bar, block, ticks.side, row, stop, grossWeight, enough);
        if (block.ticks === blockLength) {
          // A block with no signed flow says nothing about its scale.
          if (block.gross > 0) state.threshold = rule.learn(state.memory, block);
          clear(block);
        }
        if (pressure(bar.net, bar.gross, grossWeight) >= enough || bar.ticks >= longest) {
          clear(bar);
          return row;
        }
      }
      return -1;
    },
  };
}

/** The gap between buying and selling, or with a gross weight of 1, twice the larger of them. */
const pressure = (net: number, gross: number, grossWeight: number): number => Math.abs(net) + grossWeight * gross;

/** Adds trades to the bar and the block until the bar's pressure is enough. Gives the row after the last one added. */
function addFlow(
  bar: Flow,
  block: Flow,
  sides: Int8Array,
  amounts: Float64Array,
  from: number,
  to: number,
  grossWeight: number,
  enough: number,
): number {
  // The unary plus lets the engine keep these in registers.
  const weight = +grossWeight;
  const level = +enough;
  let net = +bar.net;
  let gross = +bar.gross;
  let blockNet = +block.net;
  let blockGross = +block.gross;
  let row = from;
  while (row < to) {
    const signed = sides[row] * amounts[row++];
    net += signed;
    gross += Math.abs(signed);
    blockNet += signed;
    blockGross += Math.abs(signed);
    if (pressure(net, gross, weight) >= level) break;
  }
  bar.ticks += row - from;
  bar.net = net;
  bar.gross = gross;
  block.ticks += row - from;
  block.net = blockNet;
  block.gross = blockGross;
  return row;
}

/** {@link addFlow} when every trade counts as 1. Whole numbers make it several times as fast. */
function countFlow(
  bar: Flow,
  block: Flow,
  sides: Int8Array,
  from: number,
  to: number,
  grossWeight: number,
  enough: number,
): number {
  let [net, gross, row] = [0, 0, from];
  while (row < to) {
    // A trade raises the pressure by at most 1 + grossWeight, so this many need no check.
    const lacking = enough - pressure(bar.net + net, bar.gross + gross, grossWeight);
    if (lacking <= 0 && row > from) break;
    const stop = Math.min(to, row + Math.max(1, Math.floor(lacking / (1 + grossWeight)))) | 0;
    for (; row < stop; row++) {
      net = (net + sides[row]) | 0;
      gross = (gross + (sides[row] & 1)) | 0;
    }
  }
  for (const flow of [bar, block]) {
    flow.ticks += row - from;
    flow.net += net;
    flow.gross += gross;
  }
  return row;
}

function clear(flow: Flow): void {
  flow.ticks = flow.net = flow.gross = 0;
}
