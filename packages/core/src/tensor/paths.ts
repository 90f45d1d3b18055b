import { z } from 'zod';
import { parseOptions } from '../options/parse-options.js';
import { Random, seedSchema } from '../random/random.js';
import { zeroMatrix } from '../linalg/matrix.js';
import { products, runProgram, runProgramSync, type TensorOptions, type TensorProgram } from './program.js';

/** Shocks held at once. */
const BATCH_VALUES = 1 << 22;

const schema = z
  .strictObject({
    paths: z.int().min(1).describe('Number of paths.'),
    steps: z.int().min(1).max(5000).describe('Steps in each path.'),
    start: z.number().default(0).describe('The value before the first step.'),
    level: z.number().default(0).describe('The level that paths revert to.'),
    persistence: z.number().min(-1).max(1).default(1).describe('φ; 1 is a random walk.'),
    drift: z.number().default(0).describe('Added at each step.'),
    deviation: z.number().min(0).default(1).describe('Standard deviation of each shock.'),
    seed: seedSchema,
  })
  .refine(({ paths, steps }) => paths * steps <= 2 ** 28, {
    path: ['paths'],
    message: 'paths × steps may be at most 2^28; simulate in several calls with different seeds',
  });

export type PathOptions = z.input<typeof schema>;

function* pathsProgram(options: PathOptions): TensorProgram<Float64Array[]> {
  const { paths, steps, start, level, persistence, drift, deviation, seed } = parseOptions(
    schema,
    options,
    'simulatePaths',
  );

  // A path is its expectation plus a linear function of its shocks: row t holds each shock's effect on step t.
  const response = zeroMatrix(steps, steps);
  const expected = new Float64Array(steps);
  response.forEach((row, t) => {
    for (let s = 0; s < t; s++) row[s] = persistence * response[t - 1][s];
    row[t] = deviation;
    expected[t] = level + persistence * ((t > 0 ? expected[t - 1] : start) - level) + drift;
  });

  const random = new Random(seed);
  const result: Float64Array[] = [];
  while (result.length < paths) {
    const shocks = zeroMatrix(Math.min(paths - result.length, Math.floor(BATCH_VALUES / steps)), steps);
    for (const row of shocks) for (let t = 0; t < steps; t++) row[t] = random.normal();
    for (const path of yield* products(shocks, response)) {
      for (let t = 0; t < steps; t++) path[t] += expected[t];
      result.push(path);
    }
  }
  return result;
}

/**
 * Monte Carlo paths of the discrete Ornstein–Uhlenbeck process of §13.4, one array each:
 * xₜ = level + φ·(xₜ₋₁ − level) + drift + deviation·εₜ. The start is not included.
 */
export function simulatePaths(options: PathOptions): Float64Array[] {
  return runProgramSync(pathsProgram(options));
}

/** {@link simulatePaths} on a backend. Shocks are drawn here, so a seed gives the same paths on every backend. */
export async function simulatePathsAsync(options: PathOptions, run?: TensorOptions): Promise<Float64Array[]> {
  return runProgram(pathsProgram(options), run);
}
