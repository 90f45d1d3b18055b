import { defineLabeler, Exit } from '@afml/core';
import { z } from 'zod';
import { resolveBets } from '../barriers/follow.js';
import { horizonSchema } from '../barriers/horizon.js';
import { newTracker, trackBets } from '../barriers/track.js';

const multiple = z.number().min(0).nullable().default(1);

const schema = z
  .strictObject({
    profitTake: multiple.describe('The gain that ends a bet, in targets; 0 or null for none'),
    stopLoss: multiple.describe('The loss that ends a bet, in targets; 0 or null for none'),
    horizon: horizonSchema.nullable().default({ bars: 50 }).describe('How long a bet may stay open; null for no limit'),
    touch: z.enum(['close', 'highLow', 'ticks']).default('close').describe('The prices that can touch a barrier'),
    onExpiry: z
      .enum(['return', 'zero'])
      .default('return')
      .describe('Label a bet that reaches its horizon by its return, or 0'),
    minTarget: z.number().min(0).default(0).describe('Events whose target is not above this are skipped'),
  })
  .refine(({ profitTake, stopLoss, horizon }) => profitTake || stopLoss || horizon, {
    path: ['horizon'],
    error: 'Keep at least one of the three barriers, or no bet would end',
  });

/**
 * The triple-barrier method (§3.4 to §3.6). A bet opens at the close of its event's bar and ends at the first of a
 * profit barrier, a stop and a horizon. Barriers are simple returns, the target times a multiplier, and a price equal
 * to one touches it. Without a side, bets are measured as long ones.
 *
 * Snippet 3.6 ignores the stop's multiplier when there is no side; here both always apply.
 */
export const TripleBarrier = defineLabeler({
  id: 'triple-barrier',
  version: 1,
  description: 'Ends each bet at a profit barrier, a stop or a horizon, whichever comes first',
  module: import.meta.url,
  schema,
  needs: ({ touch }) => (touch === 'highLow' ? ['open', 'high', 'low'] : []),
  needsTicks: ({ touch }) => touch === 'ticks',
  minTarget: ({ profitTake, stopLoss, minTarget }) => (profitTake || stopLoss || minTarget ? minTarget : undefined),
  resolve(input, options) {
    const outcomes = resolveBets(input, options);
    if (options.onExpiry === 'return') return outcomes;
    return { ...outcomes, neutral: outcomes.exit.map((exit) => Number(exit === Exit.time)) };
  },
  tracking: { init: newTracker, step: trackBets },
});
