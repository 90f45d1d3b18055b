import { defineIndicator, type Numbers } from '@afml/core';
import { requireNonNegative } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { autocorrelation } from '../indicators/serial-correlation.js';
import { shareState, windowShare } from '../window/share.js';
import { flowInput, flowOptions } from './signed-volume.js';

const imbalance = formula({
  name: 'orderFlowImbalance',
  options: { window: windowOption(20) },
  tags: ({ window }) => [window],
  warmUp: ({ window }) => window - 1,
  init: ({ window }) => shareState(window),
  step(state, [signedVolume, volume]) {
    requireNonNegative('orderFlowImbalance', 'volume', volume);
    return [windowShare(state, signedVolume, volume)];
  },
});

/** A window's net buying as a share of its volume, from −1 to 1. A window with no volume gives 0. */
export function orderFlowImbalance(
  { signedVolume, volume }: { signedVolume: Numbers; volume?: Numbers },
  options: OptionsOf<typeof imbalance> = {},
): Float64Array {
  return evaluate(imbalance, { signedVolume, volume }, options)[0];
}

/** {@link orderFlowImbalance} as an indicator. */
export const OrderFlowImbalance = defineIndicator({
  id: 'order-flow-imbalance',
  version: 1,
  description: 'Net buying as a share of volume.',
  module: import.meta.url,
  ...onInputs(imbalance, flowOptions),
  needs: () => ['volume'],
  inputs: (options) => [flowInput(options), 'volume'],
});

const persistence = formula({ ...autocorrelation, name: 'orderFlowAutocorrelation' });

/** The rolling autocorrelation of signed volume (§19.6.5), which order splitting makes positive. 0 on a flat window. */
export function orderFlowAutocorrelation(
  signedVolume: Numbers,
  options: OptionsOf<typeof persistence> = {},
): Float64Array {
  return evaluate(persistence, { signedVolume }, options)[0];
}

/** {@link orderFlowAutocorrelation} as an indicator. */
export const OrderFlowAutocorrelation = defineIndicator({
  id: 'order-flow-autocorrelation',
  version: 1,
  description: 'Rolling autocorrelation of signed volume.',
  module: import.meta.url,
  ...onInputs(persistence, flowOptions),
  needs: () => ['volume'],
  inputs: (options) => [flowInput(options)],
});
