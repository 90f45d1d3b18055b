import { defineIndicator, parseOptions, type Numbers } from '@afml/core';
import { dot, leastSquares } from '@afml/core/linalg';
import { z } from 'zod';
import { completeRows, logPrices, requireRows } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf, type Parsed } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { refitOption, windowOption } from '../formula/options.js';
import { refitOnWindows, refitState } from '../window/refit.js';
import { flowInput, flowOptions } from './signed-volume.js';

const varOptions = {
  lags: z.int().min(1).max(50).default(5).describe('Lags of the vector autoregression.'),
  horizon: z.int().min(1).max(1000).default(20).describe('Terms kept of its moving-average form.'),
};

type Settings = Parsed<typeof varOptions>;

const shortestSeries = ({ lags }: Settings): number => 3 * lags + 4;

/** The coefficients of [return, flow] at each lag in turn, and the residuals. */
function fitEquation(
  target: Float64Array,
  lagged: Float64Array[],
): { coefficients: Float64Array; residuals: Float64Array } {
  const { coefficients } = leastSquares(lagged, target, { intercept: true });
  const residuals = target.map((value) => value - coefficients[lagged.length]);
  lagged.forEach((column, k) => {
    for (let t = 0; t < residuals.length; t++) residuals[t] -= coefficients[k] * column[t];
  });
  return { coefficients, residuals };
}

/** The return's response at each step after a unit shock to one of the two variables. */
function returnResponses(equations: Float64Array[], shocked: number, { lags, horizon }: Settings): number[] {
  const path = [[Number(shocked === 0), Number(shocked === 1)]];
  for (let step = 1; step <= horizon; step++) {
    const recent = path.slice(-lags).reverse().flat();
    path.push(equations.map((coefficients) => dot(recent, coefficients)));
  }
  return path.map(([response]) => response);
}

function estimate([logPrice, flow]: Float64Array[], settings: Settings): number {
  const { lags, horizon } = settings;
  const variables = [logPrice.subarray(1).map((value, t) => value - logPrice[t]), flow.subarray(1)];
  const rows = variables[0].length - lags;
  const atLag = (lag: number): Float64Array[] =>
    variables.map((values) => values.subarray(lags - lag, lags - lag + rows));
  const lagged = Array.from({ length: lags }, (_, k) => atLag(k + 1)).flat();
  const fits = atLag(0).map((target) => fitEquation(target, lagged));
  const [u, v] = fits.map(({ residuals }) => residuals);
  const [uu, uv, vv] = [dot(u, u), dot(u, v), dot(v, v)];
  const [own, cross] = [0, 1].map((shocked) =>
    returnResponses(
      fits.map(({ coefficients }) => coefficients),
      shocked,
      settings,
    ),
  );
  // The pricing error is the part of past shocks that later returns will still undo.
  let total = 0;
  for (let step = horizon, alpha = 0, beta = 0; step >= 1; step--) {
    alpha -= own[step];
    beta -= cross[step];
    total += alpha * alpha * uu + 2 * alpha * beta * uv + beta * beta * vv;
  }
  return Math.max(0, total / (rows - lagged.length - 1));
}

interface PricesAndFlow {
  close: Numbers;
  /** Each row's signed trading: its side, signed volume or signed root value. */
  flow: Numbers;
}

const schema = z.strictObject(varOptions);

/**
 * Hasbrouck's (1993) lower bound on the variance of the gap between the log price and the efficient price, from a vector
 * autoregression of returns and signed flow. Its root is a cost of trading. A flat series gives 0.
 */
export function pricingErrorVariance({ close, flow }: PricesAndFlow, options: z.input<typeof schema> = {}): number {
  const settings = parseOptions(schema, options, 'pricingErrorVariance');
  const [prices, flows] = completeRows('pricingErrorVariance', { close, flow });
  requireRows('pricingErrorVariance', shortestSeries(settings), prices.length);
  return estimate([logPrices('pricingErrorVariance', prices), flows], settings);
}

const rolling = formula({
  name: 'rollingPricingError',
  options: { window: windowOption(250, 7), refitEvery: refitOption(10), ...varOptions },
  conflict: (options) =>
    options.window < shortestSeries(options)
      ? `these lags need a window of at least ${shortestSeries(options)}`
      : undefined,
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  memory: ({ window, refitEvery }) => window + refitEvery,
  init: ({ window }) => refitState(2, window),
  step: (state, [close, flow], options) => [
    refitOnWindows(state, [logPrices('rollingPricingError', close), flow], options, (windows) =>
      estimate(windows, options),
    ),
  ],
});

/** {@link pricingErrorVariance} of a trailing window, fitted again every `refitEvery` rows. */
export function rollingPricingError(
  { close, flow }: PricesAndFlow,
  options: OptionsOf<typeof rolling> = {},
): Float64Array {
  return evaluate(rolling, { close, flow }, options)[0];
}

/** {@link rollingPricingError} as an indicator, with signed volume as the flow. */
export const RollingPricingError = defineIndicator({
  id: 'rolling-pricing-error',
  version: 1,
  description: "Hasbrouck's pricing-error variance in a rolling window.",
  module: import.meta.url,
  ...onInputs(rolling, flowOptions),
  needs: () => ['volume'],
  inputs: (options) => ['close', flowInput(options)],
});
