import { defineIndicator, type Numbers } from '@afml/core';
import { completeRows, requireNonNegative, requireRows } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { refitOption, windowOption } from '../formula/options.js';
import { refitOnWindows, refitState } from '../window/refit.js';
import { maximumLikelihood, type PinParameters } from './pin-likelihood.js';

const FEWEST_PERIODS = 5;

export interface PinFit extends PinParameters {
  /** The expected share of trades that are informed: αμ / (αμ + εb + εs). */
  pin: number;
  logLikelihood: number;
}

/** The numbers of buyer- and seller-initiated trades in each period. */
interface TradeCounts {
  buys: Numbers;
  sells: Numbers;
}

function fitPin([buys, sells]: Float64Array[]): PinFit {
  const fit = maximumLikelihood(buys, sells);
  const informed = fit.alpha * fit.mu;
  return { pin: informed / (informed + fit.epsilonBuy + fit.epsilonSell), ...fit };
}

function requireCounts(owner: string, [buys, sells]: Float64Array[]): void {
  requireNonNegative(owner, 'buys', buys);
  requireNonNegative(owner, 'sells', sells);
}

/**
 * The probability of informed trading (§19.5.1), by maximum likelihood on a mixture of three Poisson laws. It is safe
 * at any number of trades. Periods should be equal in time, as days are. Counts that vary no more than two plain
 * Poisson laws would, by a likelihood-ratio test at 1%, give 0.
 */
export function pin({ buys, sells }: TradeCounts): PinFit {
  const counts = completeRows('pin', { buys, sells });
  requireRows('pin', FEWEST_PERIODS, counts[0].length);
  requireCounts('pin', counts);
  return fitPin(counts);
}

const rolling = formula({
  name: 'rollingPin',
  options: { window: windowOption(60, FEWEST_PERIODS), refitEvery: refitOption(10) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  memory: ({ window, refitEvery }) => window + refitEvery,
  init: ({ window }) => refitState(2, window),
  step(state, counts, options) {
    requireCounts('rollingPin', counts);
    return [refitOnWindows(state, counts, options, (windows) => fitPin(windows).pin)];
  },
});

/** The {@link pin} of a trailing window, fitted again every `refitEvery` periods. */
export function rollingPin({ buys, sells }: TradeCounts, options: OptionsOf<typeof rolling> = {}): Float64Array {
  return evaluate(rolling, { buys, sells }, options)[0];
}

const parts = onInputs(rolling, {});

/** {@link rollingPin} as an indicator, with each bar as a period and every trade that is not a buy as a sell. */
export const RollingPin = defineIndicator({
  id: 'rolling-pin',
  version: 1,
  description: 'The probability of informed trading in a rolling window.',
  module: import.meta.url,
  ...parts,
  inputs: () => ['buyTicks', 'ticks'],
  step: (state, chunk, options, [buys, trades]) =>
    parts.step(state, chunk, options, [buys, trades.map((count, i) => count - buys[i])]),
});
