import { defineIndicator, type Numbers } from '@afml/core';
import { logPrices, requireNonNegative } from '../formula/checks.js';
import { evaluate, type Formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { tValue } from '../regression/t-value.js';
import { sumState, windowSum, type BlockState } from '../window/blocks.js';
import { delayState, difference, type DelayState } from '../window/delay.js';
import { flowInput, flowOptions } from './signed-volume.js';

/** A price impact for each unit of flow. Both series are 0 on a window with no flow or no move. */
export interface Lambda {
  lambda: Float64Array;
  tValue: Float64Array;
}

const lambdaOptions = { window: windowOption(50, 2) };

interface ImpactState {
  previous: DelayState;
  xx: BlockState;
  xy: BlockState;
  yy: BlockState;
}

type Impact = Formula<typeof lambdaOptions, ImpactState>;

/** A rolling regression, through the origin, of each bar's move on its flow. */
function impact(name: string, response: 'change' | 'return' | 'absoluteReturn'): Impact {
  return {
    name,
    options: lambdaOptions,
    tags: ({ window }) => [window],
    parts: () => ['lambda', 'tValue'],
    warmUp: ({ window }) => window,
    init: ({ window }) => ({
      previous: delayState(1),
      xx: sumState(window),
      xy: sumState(window),
      yy: sumState(window),
    }),
    step(state, [close, flow], { window }) {
      if (response === 'absoluteReturn') requireNonNegative(name, 'value', flow);
      const moves = difference(state.previous, response === 'change' ? close : logPrices(name, close));
      const y = response === 'absoluteReturn' ? moves.map(Math.abs) : moves;
      const xx = windowSum(
        state.xx,
        flow.map((x) => x * x),
      );
      const xy = windowSum(
        state.xy,
        flow.map((x, i) => x * y[i]),
      );
      const yy = windowSum(
        state.yy,
        y.map((move) => move * move),
      );
      const lambdas = xy.map((product, i) => (product === 0 ? 0 : product / xx[i]));
      return [lambdas, lambdas.map((lambda, i) => tValue(lambda, lambda * xy[i], yy[i] - lambda * xy[i], window - 1))];
    },
  };
}

const kyle = impact('kyleLambda', 'change');
const amihud = impact('amihudLambda', 'absoluteReturn');
const hasbrouck = impact('hasbrouckLambda', 'return');

const asLambda = ([lambda, t]: Float64Array[]): Lambda => ({ lambda, tValue: t });

/** Kyle's lambda (§19.4.1): the rolling regression Δp = λ·(signed volume). */
export function kyleLambda(
  { close, signedVolume }: { close: Numbers; signedVolume: Numbers },
  options: OptionsOf<Impact> = {},
): Lambda {
  return asLambda(evaluate(kyle, { close, signedVolume }, options));
}

/** Amihud's lambda (§19.4.2): the rolling regression |Δ log p| = λ·(traded value). */
export function amihudLambda(
  { close, value }: { close: Numbers; value?: Numbers },
  options: OptionsOf<Impact> = {},
): Lambda {
  return asLambda(evaluate(amihud, { close, value }, options));
}

/** Hasbrouck's lambda (§19.4.3): the rolling regression Δ log p = λ·Σ side·√(price·size). The return keeps its sign. */
export function hasbrouckLambda(
  { close, signedRootValue }: { close: Numbers; signedRootValue?: Numbers },
  options: OptionsOf<Impact> = {},
): Lambda {
  return asLambda(evaluate(hasbrouck, { close, signedRootValue }, options));
}

/** {@link kyleLambda} as an indicator. On bars without sides, flow is inferred from the price and the t-value is inflated. */
export const KyleLambda = defineIndicator({
  id: 'kyle-lambda',
  version: 1,
  description: 'Price change for each unit of signed volume, with its t-value.',
  module: import.meta.url,
  ...onInputs(kyle, flowOptions),
  needs: () => ['volume'],
  inputs: (options) => ['close', flowInput(options)],
});

const amihudParts = onInputs(amihud, {});

/** {@link amihudLambda} as an indicator. Bars that have no traded value use close times volume. */
export const AmihudLambda = defineIndicator({
  id: 'amihud-lambda',
  version: 1,
  description: 'Absolute return for each unit of traded value, with its t-value.',
  module: import.meta.url,
  ...amihudParts,
  inputs: () => ['close', 'volume'],
  step: (state, chunk, options, [close, volume]) =>
    amihudParts.step(state, chunk, options, [close, chunk.value ?? volume.map((size, i) => size * close[i])]),
});

/** {@link hasbrouckLambda} as an indicator. It needs bars built from trades. */
export const HasbrouckLambda = defineIndicator({
  id: 'hasbrouck-lambda',
  version: 1,
  description: 'Return for each unit of signed root value, with its t-value.',
  module: import.meta.url,
  ...onInputs(hasbrouck, {}),
  inputs: () => ['close', 'signedRootValue'],
});
