import { defineIndicator, toFloat64, type Indicator, type Numbers } from '@afml/core';
import { ewmState, ewmUpdate, normalCdf, tickRule, tickRuleState } from '@afml/core/stats';
import { z } from 'zod';
import { requireNonNegative } from '../formula/checks.js';
import { evaluate, formula, type OptionsOf } from '../formula/formula.js';
import { onInputs } from '../formula/indicator.js';
import { bars } from '../formula/options.js';
import { delayState, difference } from '../window/delay.js';

const classificationOption = z
  .enum(['auto', 'trades', 'bulk', 'tick'])
  .default('auto')
  .describe(
    "Who traded: the bars' own buy and sell volume, bulk classification, or the tick rule on closes. auto takes the first where the bars have it, else the second.",
  );

const schema = z.strictObject({
  classification: classificationOption,
  span: bars(2).default(100).describe('The span of the volatility that scales price changes in bulk classification.'),
});

type Settings = z.output<typeof schema>;

/** The columns that classification reads. Only `'trades'` needs the last two. */
export interface VolumeColumns {
  close: Numbers;
  volume?: Numbers;
  buyVolume?: Numbers;
  sellVolume?: Numbers;
}

const classifier = formula({
  name: 'signedVolume',
  options: schema.shape,
  tags: ({ classification }) => (classification === 'auto' ? [] : [classification]),
  warmUp: () => 0,
  memory: ({ span }) => span,
  init: ({ span }) => ({ previous: delayState(1), squares: ewmState({ span }), ticks: tickRuleState() }),
  step(state, [close, volume, buyVolume, sellVolume], { classification }) {
    requireNonNegative('signedVolume', 'volume', volume);
    const signed = difference(state.previous, close);
    if (buyVolume) {
      for (let i = 0; i < signed.length; i++) signed[i] = buyVolume[i] - sellVolume[i];
    } else if (classification === 'tick') {
      tickRule(close, state.ticks).forEach((side, i) => (signed[i] = side * volume[i]));
    } else {
      for (let i = 0; i < signed.length; i++) {
        const change = signed[i];
        const variance = Number.isNaN(change) ? 0 : ewmUpdate(state.squares, change * change);
        signed[i] = variance > 0 ? volume[i] * (2 * normalCdf(change / Math.sqrt(variance)) - 1) : 0;
      }
    }
    return [signed];
  },
});

const readsSides = ({ buyVolume, sellVolume }: VolumeColumns, classification: Settings['classification']): boolean =>
  classification === 'trades' || (classification === 'auto' && buyVolume !== undefined && sellVolume !== undefined);

/** Buy volume less sell volume in each bar, from the trades' own sides where there are any and else from the closes. */
export function signedVolume(columns: VolumeColumns, options: OptionsOf<typeof classifier> = {}): Float64Array {
  const { close, volume, buyVolume, sellVolume } = columns;
  const sides = readsSides(columns, options.classification ?? 'auto') && { buyVolume, sellVolume };
  return evaluate(classifier, { close, volume, ...sides }, options)[0];
}

/**
 * Bulk volume classification (Easley, López de Prado and O'Hara): buyers get the share Φ(Δp/σ) of a bar's volume.
 * σ is the exponentially weighted root mean square of the changes so far, where the paper takes the whole sample's.
 * The first bar, and one that does not move, split evenly.
 */
export function bulkVolumeClassification(
  { close, volume }: VolumeColumns,
  options: { span?: number } = {},
): { buyVolume: Float64Array; sellVolume: Float64Array } {
  const signed = signedVolume({ close, volume }, { ...options, classification: 'bulk' });
  const total = toFloat64(volume as Numbers);
  return {
    buyVolume: signed.map((net, i) => (total[i] + net) / 2),
    sellVolume: signed.map((net, i) => (total[i] - net) / 2),
  };
}

const parts = onInputs(classifier, {});

/** {@link signedVolume} as an indicator. */
export const SignedVolume = defineIndicator({
  id: 'signed-volume',
  version: 1,
  description: 'Buy volume less sell volume.',
  module: import.meta.url,
  ...parts,
  needs: ({ classification }) => (classification === 'trades' ? ['buyVolume', 'sellVolume'] : []),
  inputs: () => ['close', 'volume'],
  step(state, chunk, options, inputs) {
    const sides = readsSides(chunk, options.classification) ? [chunk.buyVolume, chunk.sellVolume] : [];
    return parts.step(state, chunk, options, [...inputs, ...(sides as Float64Array[])]);
  },
});

const flows = {
  auto: new SignedVolume(),
  trades: new SignedVolume({ classification: 'trades' }),
  bulk: new SignedVolume({ classification: 'bulk' }),
  tick: new SignedVolume({ classification: 'tick' }),
};

/** The option, and the input, of an indicator that reads signed volume. */
export const flowOptions = { classification: classificationOption };
export const flowInput = ({ classification }: Pick<Settings, 'classification'>): Indicator => flows[classification];
