import { defineIndicator } from '@afml/core';
import { z } from 'zod';

/** The net move over a window divided by the distance travelled: +1 straight up, −1 straight down, 0 nowhere. */
export const EfficiencyRatio = defineIndicator({
  id: 'my-plugin/efficiency-ratio',
  version: 1,
  description: 'The net move over a window, as a share of the distance travelled',
  schema: z.strictObject({
    window: z.int().min(1).max(10_000).default(20).describe('The number of moves to look back over'),
  }),
  outputs: ({ window }) => [`efficiency_${window}`],
  warmUp: ({ window }) => window,
  init: () => ({ closes: [] as number[] }),
  // Bars come in chunks of any size, so whatever a value needs from earlier bars is kept in the state.
  step: ({ closes }, bars, { window }) =>
    bars.close.map((close) => {
      if (closes.push(close) > window + 1) closes.shift();
      if (closes.length <= window) return NaN;
      let travelled = 0;
      for (let i = 1; i <= window; i++) travelled += Math.abs(closes[i] - closes[i - 1]);
      return travelled > 0 ? (close - closes[0]) / travelled : 0;
    }),
});
