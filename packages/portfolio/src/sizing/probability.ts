import { defineSizer, parseOptions } from '@afml/core';
import { normalCdf } from '@afml/core/stats';
import { z } from 'zod';
import { checkProbability, sizeCalls } from './signals.js';

const optionsSchema = z.strictObject({ classCount: z.int().min(2).default(2) });

function significance(p: number, classCount: number): number {
  return 2 * normalCdf((p - 1 / classCount) / Math.sqrt(p * (1 - p))) - 1;
}

/**
 * The size of a bet that is right with this probability (§10.3): 2·Φ(z) − 1, where z = (p − 1/K) / √(p·(1 − p)) tests
 * p against a guess among K classes. It runs from −1 at p = 0, through 0 at a guess, to 1 at p = 1.
 */
export function sizeFromProbability(probability: number, options: { classCount?: number } = {}): number {
  checkProbability(probability);
  return significance(probability, parseOptions(optionsSchema, options, 'sizeFromProbability').classCount);
}

/** {@link sizeFromProbability} on each call's side. A probability below a guess is no bet. */
export const ProbabilitySizer = defineSizer({
  id: 'probability-sizer',
  version: 1,
  description: 'Bets more, the further a call’s probability is above a guess',
  module: import.meta.url,
  schema: z.strictObject({}),
  init: () => ({}),
  step: (_state, signals) => sizeCalls(signals, (i) => significance(signals.probability[i], signals.classCount ?? 2)),
});
