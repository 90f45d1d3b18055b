import { AfmlError, parseOptions, Random, seedSchema, type Numbers } from '@afml/core';
import { leastSquares } from '@afml/core/linalg';
import { standardDeviation } from '@afml/core/stats';
import { z } from 'zod';
import { finiteFrom } from '../series.js';

const MIN_PRICES = 30;

/** A discrete Ornstein–Uhlenbeck process, Pₜ = (1 − φ)·mean + φ·Pₜ₋₁ + σ·εₜ, fitted to prices. */
export interface OrnsteinUhlenbeckFit {
  readonly phi: number;
  /** The steps that close half of the gap to the mean. Null unless 0 < φ < 1. */
  readonly halfLife: number | null;
  /** The level that prices revert to. Null unless φ < 1. */
  readonly mean: number | null;
  /** The deviation of one step's shock, in price units. */
  readonly sigma: number;
  readonly observations: number;
  /** The augmented Dickey–Fuller test of φ = 1, at 5%. */
  readonly unitRoot: { readonly statistic: number; readonly criticalValue: number; readonly lags: number };
  /** True when the prices cannot be told from a random walk, so that the half-life and the mean are noise. */
  readonly randomWalk: boolean;
}

export const halfLifeSchema = z
  .union([z.number().positive(), z.literal(Infinity)], { error: 'expected a positive number, or Infinity' })
  .describe('The steps that close half of the gap to the mean; Infinity is a random walk');

export const persistence = (halfLife: number): number => 2 ** (-1 / halfLife);

/**
 * Fits the process by least squares (§13.5.1), with the mean estimated too. Least squares finds φ < 1 in almost any
 * random walk, so the fit comes with a unit-root test. That test has lagged changes in it, or a bid-ask bounce would
 * pass for mean reversion. Positive prices must pass it in logarithms too: in levels alone, a volatile stock that
 * compounds at random passes about one time in six.
 */
export function fitOrnsteinUhlenbeck(prices: Numbers): OrnsteinUhlenbeckFit {
  const values = finiteFrom(prices, 'prices');
  if (values.length < MIN_PRICES) {
    throw new AfmlError(
      'not-enough-data',
      `An Ornstein–Uhlenbeck fit needs ${MIN_PRICES} prices, not ${values.length}`,
      {
        remedy: 'Give a longer series',
      },
    );
  }
  const regression = leastSquares([values.subarray(0, -1)], differences(values), { intercept: true });
  const [pull, drift] = regression.coefficients;
  const sigma = Math.sqrt(regression.residualSumOfSquares / regression.degreesOfFreedom);
  if (!(sigma > 1e-9 * standardDeviation(values)) || regression.rank < 2) {
    throw new AfmlError('bad-input', 'These prices have no random part to fit', { remedy: 'Give prices that vary' });
  }
  const scales = values.every((price) => price > 0) ? [values, values.map(Math.log)] : [values];
  const unitRoot = scales
    .map(dickeyFuller)
    .reduce((weaker, test) => (test.statistic > weaker.statistic ? test : weaker));
  return {
    phi: 1 + pull,
    halfLife: pull < 0 && pull > -1 ? -Math.LN2 / Math.log1p(pull) : null,
    mean: pull < 0 ? -drift / pull : null,
    sigma,
    observations: values.length,
    unitRoot,
    randomWalk: !(pull < 0 && unitRoot.statistic < unitRoot.criticalValue),
  };
}

const differences = (values: Float64Array): Float64Array => values.subarray(1).map((value, i) => value - values[i]);

function dickeyFuller(values: Float64Array): OrnsteinUhlenbeckFit['unitRoot'] {
  const changes = differences(values);
  // Schwert's short rule.
  const lags = Math.floor(4 * (changes.length / 100) ** 0.25);
  const rows = changes.length - lags;
  const lagged = Array.from({ length: lags }, (_, offset) => changes.subarray(offset, offset + rows));
  const { tValues } = leastSquares([values.subarray(lags, -1), ...lagged], changes.subarray(lags), { intercept: true });
  // MacKinnon's response surface for the 5% value with a constant.
  const criticalValue = -2.86154 - 2.8903 / rows - 4.234 / rows ** 2 - 40.04 / rows ** 3;
  return { statistic: tValues[0], criticalValue, lags };
}

const simulationSchema = z.strictObject({
  length: z.int().min(1).max(1e8),
  halfLife: halfLifeSchema,
  mean: z.number().default(0),
  sigma: z.number().positive().default(1),
  start: z.number().optional(),
  seed: seedSchema,
});

/** One path of `length` prices with normal shocks. The first is `start`, which defaults to the mean. */
export function simulateOrnsteinUhlenbeck(options: z.input<typeof simulationSchema>): Float64Array {
  const { length, halfLife, mean, sigma, start, seed } = parseOptions(
    simulationSchema,
    options,
    'simulateOrnsteinUhlenbeck',
  );
  const random = new Random(seed);
  const phi = persistence(halfLife);
  const path = new Float64Array(length);
  path[0] = start ?? mean;
  for (let i = 1; i < length; i++) path[i] = mean + phi * (path[i - 1] - mean) + sigma * random.normal();
  return path;
}
