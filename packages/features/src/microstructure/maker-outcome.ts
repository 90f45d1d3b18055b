import { defineIndicator } from '@afml/core';
import { z } from 'zod';
import { bars } from '../formula/options.js';
import { delay, delayState, difference } from '../window/delay.js';
import { flowInput, flowOptions } from './signed-volume.js';

/**
 * Whether a market maker who took the other side of a bar's net flow, at its close, has avoided a loss `horizon` bars
 * later: 1 or 0, given on the bar that settles it. Half the quoted spread counts as income where the bars have one.
 */
export const MakerOutcome = defineIndicator({
  id: 'maker-outcome',
  version: 1,
  description: "Whether trading against an earlier bar's order flow has avoided a loss.",
  module: import.meta.url,
  schema: z.strictObject({
    horizon: bars(1).default(5).describe('Bars for which the position is held.'),
    ...flowOptions,
  }),
  outputs: ({ horizon }) => [`makerOutcome_${horizon}`],
  needs: () => ['volume'],
  inputs: (options) => [flowInput(options)],
  warmUp: ({ horizon }) => horizon,
  init: ({ horizon }) => ({ close: delayState(horizon), flow: delayState(horizon), spread: delayState(horizon) }),
  step(state, { close, spread = new Float64Array(close.length) }, _options, [flow]) {
    const flows = delay(state.flow, flow);
    const spreads = delay(state.spread, spread);
    return difference(state.close, close).map((move, i) =>
      Number.isNaN(move) ? NaN : Number(Math.sign(flows[i]) * move <= (spreads[i] || 0) / 2),
    );
  },
});
