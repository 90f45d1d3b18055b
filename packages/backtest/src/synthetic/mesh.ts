import { AfmlError, parseOptions, Random, seedSchema } from '@afml/core';
import { z } from 'zod';
import { halfLifeSchema, persistence } from './ornstein-uhlenbeck.js';

/** Paths × (steps + cells): about a minute of work. */
const MAX_WORK = 5e9;

const levels = z
  .array(z.number().min(0))
  .min(1)
  .refine((values) => values.every((value, i) => i === 0 || value > values[i - 1]), 'expected ascending levels')
  .optional();

export const simulationShape = {
  /** Distances from the entry, in price units. Default: 0 to 10 sigmas in steps of a half. */
  profitTakes: levels,
  stopLosses: levels,
  /** The step at which a position is closed whatever it shows. */
  maxSteps: z.int().min(1).default(100),
  paths: z.int().min(100).default(100_000),
  seed: seedSchema,
};

export const meshSchema = z.strictObject({
  /** The position's gain once the price has reached its long-run level, in price units. */
  forecast: z.number().default(0),
  halfLife: halfLifeSchema,
  /** The deviation of one step's shock. */
  sigma: z.number().positive().default(1),
  ...simulationShape,
});

export type MeshOptions = z.input<typeof meshSchema>;

/** Each table is indexed `[profit-take][stop-loss]`. Figures are for one trade of one unit, before costs. */
export interface RuleMesh {
  readonly profitTakes: number[];
  readonly stopLosses: number[];
  /** The mean over the deviation of the exit value. It is not annualised. */
  readonly sharpe: number[][];
  readonly mean: number[][];
  readonly meanSteps: number[][];
  readonly paths: number;
}

/**
 * Tries every pair of profit-take and stop-loss on simulated Ornstein–Uhlenbeck paths (§13.5), so that no rule is fitted
 * to the one history. A trade exits, at the simulated price, on a strict crossing or at step `maxSteps`; Snippet 13.2
 * runs one step longer. All rules share the same paths, which makes their differences less noisy.
 */
export function tradingRuleMesh(options: MeshOptions): RuleMesh {
  const parsed = parseOptions(meshSchema, options, 'tradingRuleMesh');
  const { forecast, halfLife, sigma, maxSteps, paths, seed } = parsed;
  const defaults = Array.from({ length: 21 }, (_, i) => (i * sigma) / 2);
  const { profitTakes = defaults, stopLosses = [...defaults] } = parsed;
  const width = stopLosses.length;
  const cells = profitTakes.length * width;
  if (paths * (maxSteps + cells) > MAX_WORK || maxSteps > 1e6) {
    throw new AfmlError('limit', `${paths} paths of ${maxSteps} steps over ${cells} rules are too many`, {
      remedy: `Keep paths × (steps + rules) under ${MAX_WORK.toExponential()}, and the steps under a million`,
    });
  }

  const random = new Random(seed);
  const phi = persistence(halfLife);
  const path = new Float64Array(maxSteps + 1);
  const profitStep = new Int32Array(profitTakes.length);
  const stopStep = new Int32Array(width);
  const [sums, squares, steps] = Array.from({ length: 3 }, () => new Float64Array(cells));
  // Exit values are summed about the first step's expectation, lest a distant forecast cancel their variance away.
  const centre = (1 - phi) * forecast;
  for (let run = 0; run < paths; run++) {
    // One pass finds when each level is first crossed; a rule then exits at the earlier of its two.
    let profits = 0;
    let stops = 0;
    for (let step = 1, gain = 0; step <= maxSteps && profits < profitStep.length && stops < width; step++) {
      gain = centre + phi * gain + sigma * random.normal();
      path[step] = gain - centre;
      while (profits < profitStep.length && gain > profitTakes[profits]) profitStep[profits++] = step;
      while (stops < width && gain < -stopLosses[stops]) stopStep[stops++] = step;
    }
    profitStep.fill(maxSteps, profits);
    stopStep.fill(maxSteps, stops);
    for (let row = 0, cell = 0; row < profitStep.length; row++) {
      for (let column = 0; column < width; column++, cell++) {
        const exit = Math.min(profitStep[row], stopStep[column]);
        const value = path[exit];
        sums[cell] += value;
        squares[cell] += value * value;
        steps[cell] += exit;
      }
    }
  }

  const table = (value: (cell: number) => number): number[][] =>
    profitTakes.map((_, row) => stopLosses.map((_, column) => value(row * width + column)));
  const mean = (cell: number): number => centre + sums[cell] / paths;
  return {
    profitTakes,
    stopLosses,
    sharpe: table((cell) => mean(cell) / Math.sqrt((squares[cell] - sums[cell] ** 2 / paths) / (paths - 1))),
    mean: table(mean),
    meanSteps: table((cell) => steps[cell] / paths),
    paths,
  };
}
