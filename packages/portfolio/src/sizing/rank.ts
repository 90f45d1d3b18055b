import { defineSizer, lowerBound } from '@afml/core';
import { z } from 'zod';
import { sizeCalls } from './signals.js';

interface RankState {
  /** The probabilities of the latest bets, oldest first, and the same in ascending order. */
  recent: number[];
  sorted: number[];
}

/**
 * Sizes a bet by the rank of its probability among the latest `window` bets, so a model whose probabilities are bunched
 * or badly calibrated still uses the whole range. The size is (lower + ties/2 + ½) / (earlier + 1): ½ for the first bet.
 */
export const RankSizer = defineSizer({
  id: 'rank-sizer',
  version: 1,
  description: 'Bets by the rank of a call’s probability among those of earlier bets',
  module: import.meta.url,
  schema: z.strictObject({ window: z.int().min(1).default(250).describe('How many earlier bets to rank among') }),
  init: (): RankState => ({ recent: [], sorted: [] }),
  step: ({ recent, sorted }, signals, { window }) =>
    sizeCalls(signals, (i) => {
      const probability = signals.probability[i];
      const lower = lowerBound(sorted, probability);
      const notHigher = lowerBound(sorted, probability * (1 + Number.EPSILON));
      const size = (lower + notHigher + 1) / 2 / (sorted.length + 1);
      sorted.splice(lower, 0, probability);
      if (recent.push(probability) > window) {
        sorted.splice(lowerBound(sorted, recent[0]), 1);
        recent.shift();
      }
      return size;
    }),
});
