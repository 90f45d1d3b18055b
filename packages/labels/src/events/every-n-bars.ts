import { defineEvents } from '@afml/core';
import { z } from 'zod';

/** Evenly spaced events (§2.5.1): each instrument's first bar, and every n-th after it. */
export const EveryNBars = defineEvents({
  id: 'every-n-bars',
  version: 1,
  description: 'The first bar and every n-th after it',
  module: import.meta.url,
  schema: z.strictObject({ n: z.int().min(1).default(1).describe('Bars from one event to the next') }),
  init: () => ({ next: 0 }),
  step(state, { close }, { n }) {
    const count = Math.max(0, Math.ceil((close.length - state.next) / n));
    const events = Int32Array.from({ length: count }, (_, event) => state.next + event * n);
    state.next += count * n - close.length;
    return events;
  },
});
