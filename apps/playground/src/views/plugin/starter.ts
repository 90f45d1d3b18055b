export const STARTER_PLUGIN = `import { defineIndicator } from '@afml/core';
import { definePlugin } from '@afml/plugins';
import { z } from 'zod';

/** The net move over a window, as a share of the path taken. */
export const Efficiency = defineIndicator({
  id: 'mine/efficiency',
  version: 1,
  description: 'Near 1 or -1 in a clean trend, and near 0 in noise.',
  // The study's form for this indicator is drawn from its schema.
  schema: z.strictObject({
    window: z.int().min(2).default(20).describe('Bars to look back'),
  }),
  outputs: ({ window }) => [\`efficiency_\${window}\`],
  warmUp: ({ window }) => window,
  // Bars arrive in chunks of any size. The state is all that
  // is remembered from one chunk to the next.
  init: () => ({ closes: [] as number[] }),
  step({ closes }, bars, { window }) {
    return bars.close.map((close) => {
      closes.push(close);
      if (closes.length > window + 1) closes.shift();
      if (closes.length <= window) return NaN;
      let path = 0;
      for (let i = 1; i <= window; i++) {
        path += Math.abs(closes[i] - closes[i - 1]);
      }
      return path > 0 ? (close - closes[0]) / path : 0;
    });
  },
});

export default definePlugin({
  name: 'mine',
  version: '1.0.0',
  apiVersion: 1,
  components: [Efficiency],
});
`;
