import { defineSizer } from '@afml/core';
import { z } from 'zod';
import { sizeCalls } from './signals.js';

/** The same size on every call that is at least as likely as a guess. */
export const ConstantSizer = defineSizer({
  id: 'constant-sizer',
  version: 1,
  description: 'Bets the same amount on every call that is at least as likely as a guess',
  module: import.meta.url,
  schema: z.strictObject({ size: z.number().positive().max(1).default(1).describe('The size of each bet') }),
  init: () => ({}),
  step: (_state, signals, { size }) => sizeCalls(signals, () => size),
});
