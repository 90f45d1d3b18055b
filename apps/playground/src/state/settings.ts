import example from 'virtual:example';
import { z } from 'zod';

const options = z.record(z.string(), z.json());

/** What a link may carry. It is all data, so no link can bring code to run. */
export const settingsSchema = z.object({
  market: z
    .discriminatedUnion('kind', [
      z.object({ kind: z.literal('synthetic'), options }),
      z.object({ kind: z.literal('sp500') }),
      z.object({ kind: z.literal('files') }),
    ])
    .default({ kind: 'synthetic', options: example.market }),
  /** The market stands in for `data`, and the only plugin is the one in this browser's editor. */
  study: options.transform(({ data: _data, plugins: _plugins, ...study }) => study).default({}),
  portfolio: options.default({}),
  process: z
    .object({ halfLife: z.number(), forecast: z.number(), sigma: z.number(), maxSteps: z.number(), paths: z.number() })
    .default({ halfLife: 10, forecast: 5, sigma: 1, maxSteps: 100, paths: 20_000 }),
  fitsProcess: z.boolean().default(false),
  bets: z
    .object({
      precision: z.number(),
      frequency: z.number(),
      gain: z.number(),
      loss: z.number(),
      targetSharpe: z.number(),
      years: z.number(),
    })
    .default({ precision: 0.72, frequency: 260, gain: 0.005, loss: -0.01, targetSharpe: 1, years: 2 }),
});

export type Settings = z.output<typeof settingsSchema>;
