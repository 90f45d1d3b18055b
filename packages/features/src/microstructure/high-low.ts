import { defineIndicator, type Numbers } from '@afml/core';
import { corwinSchultzSpread } from '@afml/core/stats';
import { z } from 'zod';
import { requirePositive, requireRange } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { bars, windowOption } from '../formula/options.js';
import { sumState, windowSum } from '../window/blocks.js';
import { delay, delayState } from '../window/delay.js';

interface Ranges {
  high?: Numbers;
  low?: Numbers;
}

const squaredLogRange = (high: number, low: number): number => Math.log1p((high - low) / low) ** 2;

function squaredLogRanges(owner: string, high: Float64Array, low: Float64Array): Float64Array {
  requirePositive(owner, low);
  requireRange(owner, high, low);
  return high.map((top, i) => squaredLogRange(top, low[i]));
}

const parkinson = formula({
  name: 'parkinsonVolatility',
  options: { window: windowOption(20) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  init: ({ window }) => sumState(window),
  step: (state, [high, low], { window }) => [
    windowSum(state, squaredLogRanges('parkinsonVolatility', high, low)).map((total) =>
      Math.sqrt(total / (4 * Math.LN2 * window)),
    ),
  ],
});

/** Parkinson's volatility a bar (§19.3.3), from the mean squared log range over 4·ln 2. A flat window gives 0. */
export function parkinsonVolatility({ high, low }: Ranges, options: OptionsOf<typeof parkinson> = {}): Float64Array {
  return evaluate(parkinson, { high, low }, options)[0];
}

const K2 = Math.sqrt(8 / Math.PI);
const SCALE = 3 - 2 * Math.SQRT2;

/** Solves Corwin and Schultz's two equations for σ. With no spread, β = γ = 2·k₂²·σ². */
function beckersParkinson(beta: number, gamma: number): number {
  return Math.max(0, ((Math.SQRT1_2 - 1) * Math.sqrt(beta)) / (K2 * SCALE) + Math.sqrt(gamma / (K2 * K2 * SCALE)));
}

const twoBar = formula({
  name: 'corwinSchultz',
  options: {
    window: bars(1).default(20).describe('Pairs of bars over which β and γ are averaged.'),
    gamma: z
      .enum(['window', 'last'])
      .default('window')
      .describe('Average γ as β is, or take the last pair alone as Snippet 19.1 does.'),
  },
  tags: ({ window, gamma }) => (gamma === 'last' ? [window, gamma] : [window]),
  parts: () => ['spread', 'volatility'],
  warmUp: ({ window }) => window,
  init: ({ window }) => ({
    high: delayState(1),
    low: delayState(1),
    betas: sumState(window),
    gammas: sumState(window),
  }),
  step(state, [high, low], { window, gamma }) {
    const highBefore = delay(state.high, high);
    const lowBefore = delay(state.low, low);
    const apart = squaredLogRanges('corwinSchultz', high, low).map(
      (square, i) => square + squaredLogRange(highBefore[i], lowBefore[i]),
    );
    const together = high.map((top, i) =>
      squaredLogRange(Math.max(top, highBefore[i]), Math.min(low[i], lowBefore[i])),
    );
    const betas = windowSum(state.betas, apart).map((total) => total / window);
    const gammas = gamma === 'last' ? together : windowSum(state.gammas, together).map((total) => total / window);
    return [
      betas.map((beta, i) => corwinSchultzSpread(beta, gammas[i])),
      betas.map((beta, i) => beckersParkinson(beta, gammas[i])),
    ];
  },
});

/**
 * Corwin and Schultz's relative spread, and the Beckers–Parkinson volatility a bar (§19.3.4), each floored at 0 and 0
 * when flat. They compare the ranges of single bars (β) and of pairs (γ). Snippet 19.1 averages β alone, and the floor
 * then turns the noise of γ into spread; here both are averaged unless `gamma` is `'last'`.
 */
export function corwinSchultz(
  { high, low }: Ranges,
  options: OptionsOf<typeof twoBar> = {},
): { spread: Float64Array; volatility: Float64Array } {
  const [spread, volatility] = evaluate(twoBar, { high, low }, options);
  return { spread, volatility };
}

/** {@link parkinsonVolatility} as an indicator. */
export const ParkinsonVolatility = defineIndicator({
  id: 'parkinson-volatility',
  version: 1,
  description: 'Volatility from highs and lows.',
  module: import.meta.url,
  ...onInputs(parkinson, {}),
  inputs: () => ['high', 'low'],
});

/** {@link corwinSchultz} as an indicator. */
export const CorwinSchultz = defineIndicator({
  id: 'corwin-schultz',
  version: 1,
  description: 'The Corwin–Schultz spread and the Beckers–Parkinson volatility.',
  module: import.meta.url,
  ...onInputs(twoBar, {}),
  inputs: () => ['high', 'low'],
});
