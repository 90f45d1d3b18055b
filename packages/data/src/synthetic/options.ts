import { seedSchema } from '@afml/core';
import { z } from 'zod';
import { isoTimeSchema, positiveDurationSchema } from '../columns/times.js';

/** At this strength a shock is undone in full. Beyond it, prices would overshoot instead of reverting. */
const MAX_REVERSION_STRENGTH = 0.57;
const MAX_ROWS = 50_000_000;
const LATEST_TIME = Date.UTC(9999, 0);

const edgeSchema = z
  .strictObject({
    kind: z.enum(['trend', 'reversion']).describe('Whether recent moves continue or are undone'),
    strength: z
      .number()
      .min(0)
      .max(2)
      .default(0.5)
      .describe(
        'Sharpe ratio, over one half-life and before costs, of a position proportional to the expected return. ' +
          'That position earns a t-statistic of about strength × √(length / halfLife)',
      ),
    halfLife: z.number().min(1).default(200).describe('Rows after which half of the effect of a move has played out'),
  })
  .refine((edge) => edge.kind === 'trend' || edge.strength <= MAX_REVERSION_STRENGTH, {
    path: ['strength'],
    message: `reversion cannot be stronger than ${MAX_REVERSION_STRENGTH}; shorten halfLife for a larger edge`,
  });

/** The options of `syntheticTicks` and `syntheticBars`. The defaults give a Gaussian random walk with no edge. */
export const syntheticMarketSchema = z
  .strictObject({
    length: z.int().min(1).default(200_000).describe('Ticks or bars for each instrument'),
    start: z
      .union([isoTimeSchema, z.number().min(-LATEST_TIME).max(LATEST_TIME)])
      .default('2020-01-01')
      .describe('When trading begins: an ISO date, an ISO time with its zone, or epoch milliseconds'),
    spacing: positiveDurationSchema.default('30s').describe('Mean time between ticks, or the length of a bar'),
    price: z.number().positive().default(100).describe('Starting price'),
    volatility: z.number().min(0).max(1).default(0.01).describe('Standard deviation of the return over 24 hours'),
    drift: z.number().min(-0.5).max(0.5).default(0).describe('Expected return over 24 hours'),
    tailDegrees: z
      .number()
      .gt(2)
      .optional()
      .describe("Degrees of freedom of Student's t shocks: 3 to 5 gives fat tails. Normal shocks if absent"),
    clustering: z
      .number()
      .min(0)
      .max(2)
      .default(0)
      .describe('Standard deviation of log volatility: about 0.5 gives realistic volatility clusters'),
    clusterHalfLife: z.number().min(1).default(1000).describe('Rows over which a volatility cluster fades by half'),
    spread: z.number().min(0).max(0.5).default(0).describe('Bid-ask spread as a fraction of the price'),
    sidePersistence: z.number().min(0).lt(1).default(0).describe('Autocorrelation of consecutive aggressor sides'),
    edge: edgeSchema.optional().describe('A planted edge. Without one, and with no drift, the price is a martingale'),
    instruments: z.int().min(1).max(10_000).default(1).describe('Number of instruments'),
    correlation: z.number().min(0).max(1).default(0).describe('Correlation between the returns of any two instruments'),
    seed: seedSchema,
  })
  .refine((market) => market.instruments > 1 || market.correlation === 0, {
    path: ['correlation'],
    message: 'a correlation needs two or more instruments',
  })
  .refine((market) => market.length * market.instruments <= MAX_ROWS, {
    path: ['length'],
    message: `length × instruments must be at most ${MAX_ROWS}`,
  });

export type SyntheticMarketOptions = z.input<typeof syntheticMarketSchema>;
export type SyntheticMarket = z.output<typeof syntheticMarketSchema>;
