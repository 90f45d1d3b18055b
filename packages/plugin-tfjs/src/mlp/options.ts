import { seedSchema } from '@afml/core';
import { z } from 'zod';
import { TRAINING_BACKENDS } from '../devices/names.js';

const STOPPING = { validationFraction: 0.2, nIterNoChange: 10, tol: 1e-4 };

export const schema = z
  .strictObject({
    hiddenLayerSizes: z
      .array(z.int().min(1).max(4096))
      .max(16)
      .default([32, 16])
      .describe('The units in each hidden layer'),
    activation: z.enum(['relu', 'tanh']).default('relu').describe('What the hidden units apply'),
    alpha: z.number().min(0).default(1e-4).describe('The penalty on squared coefficients'),
    learningRateInit: z.number().gt(0).max(1).default(0.005).describe('Adam’s step size'),
    batchSize: z.int().min(1).default(128).describe('The rows behind each step'),
    maxIter: z.int().min(1).max(100_000).default(200).describe('The most passes over the rows'),
    earlyStopping: z
      .boolean()
      .default(true)
      .describe('Keep the pass that did best on the latest rows, held out and purged'),
    validationFraction: z
      .number()
      .gt(0)
      .lt(1)
      .default(STOPPING.validationFraction)
      .describe('The share of the rows that is held out'),
    nIterNoChange: z
      .int()
      .min(1)
      .default(STOPPING.nIterNoChange)
      .describe('Stop after this many passes without a gain'),
    tol: z.number().min(0).default(STOPPING.tol).describe('The least fall in held-out loss that counts as a gain'),
    backend: z
      .enum(['auto', ...TRAINING_BACKENDS])
      .default('wasm')
      .describe("Where it trains. 'wasm' gives the same model on every machine; 'auto' takes the best installed"),
    seed: seedSchema,
  })
  .superRefine((options, context) => {
    for (const name of Object.keys(STOPPING) as (keyof typeof STOPPING)[]) {
      if (options.earlyStopping || options[name] === STOPPING[name]) continue;
      context.addIssue({ code: 'custom', path: [name], message: 'It applies only with earlyStopping' });
    }
  });

export type Options = z.output<typeof schema>;
