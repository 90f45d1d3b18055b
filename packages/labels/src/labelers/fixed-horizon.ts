import { defineLabeler } from '@afml/core';
import { z } from 'zod';
import { type BarrierRules, resolveBets } from '../barriers/follow.js';
import { horizonSchema, type ResolvedHorizon } from '../barriers/horizon.js';
import { newTracker, trackBets } from '../barriers/track.js';

/** A return that equals the threshold must not pass it by rounding. */
const ROUNDING = 1e-12;

const horizonOnly = (horizon: ResolvedHorizon): BarrierRules => ({
  profitTake: null,
  stopLoss: null,
  horizon,
  touch: 'close',
});

/**
 * The fixed-time horizon method (§3.2), the baseline that ignores the path: the sign of the return at the horizon, or
 * 0 when that return is within a threshold. With a side, the label is 1 for a gain above the threshold.
 */
export const FixedHorizon = defineLabeler({
  id: 'fixed-horizon',
  version: 1,
  description: 'Holds each bet to a horizon, whatever the path',
  module: import.meta.url,
  schema: z.strictObject({
    horizon: horizonSchema.default({ bars: 1 }).describe('How long a bet stays open'),
    threshold: z.number().min(0).default(0).describe('A move no larger than this is labelled 0'),
    thresholdUnit: z
      .enum(['return', 'target'])
      .default('return')
      .describe("Whether the threshold is a simple return or a multiple of the event's target"),
  }),
  minTarget: ({ thresholdUnit }) => (thresholdUnit === 'target' ? 0 : undefined),
  resolve(input, { horizon, threshold, thresholdUnit }) {
    const outcomes = resolveBets(input, horizonOnly(horizon));
    if (threshold === 0) return outcomes;
    const neutral = outcomes.exit.map((_, bet) => {
      const unit = thresholdUnit === 'target' ? input.bets.target[bet] : 1;
      return Number(Math.abs(outcomes.return[bet]) <= threshold * unit + ROUNDING);
    });
    return { ...outcomes, neutral };
  },
  tracking: {
    init: newTracker,
    step: (tracker, input, { horizon }) => trackBets(tracker, input, horizonOnly(horizon)),
  },
});
