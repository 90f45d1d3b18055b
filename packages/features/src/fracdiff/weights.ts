import { AfmlError, parseOptions } from '@afml/core';
import { z } from 'zod';
import { MAX_WINDOW } from '../formula/options.js';

export const DEFAULT_CUTOFF = 1e-5;

export const orderOption = z.number().min(0).max(2);
export const cutoffOption = z.number().positive().max(1);

export const fixedWidthOptions = {
  d: orderOption.default(0.4).describe('The order of differencing: 0 keeps the series, 1 gives its changes.'),
  cutoff: cutoffOption
    .default(DEFAULT_CUTOFF)
    .describe('Weights smaller than this are dropped, which sets the window.'),
};

/** The coefficient of lag k in (1 − B)ᵈ, from that of lag k − 1. */
export const nextWeight = (previous: number, d: number, k: number): number => (previous * (k - 1 - d)) / k;

export function leadingWeights(d: number, count: number): Float64Array {
  const weights = new Float64Array(count).fill(1);
  for (let k = 1; k < count; k++) weights[k] = nextWeight(weights[k - 1], d, k);
  return weights;
}

export function windowWidth(d: number, cutoff: number): number {
  let width = 0;
  for (let weight = 1; Math.abs(weight) >= cutoff; weight = nextWeight(weight, d, width)) {
    if (++width <= MAX_WINDOW) continue;
    throw new AfmlError('limit', `d = ${d} with cutoff ${cutoff} needs more than ${MAX_WINDOW} weights.`, {
      remedy: 'Raise the cutoff.',
      option: 'cutoff',
    });
  }
  return width;
}

const schema = z.strictObject(fixedWidthOptions);

/** The weights of fixed-width fractional differentiation (§5.5.2), newest first, down to the last of at least `cutoff`. */
export function fracDiffWeights(options: z.input<typeof schema> = {}): Float64Array {
  const { d, cutoff } = parseOptions(schema, options, 'fracDiffWeights');
  return leadingWeights(d, windowWidth(d, cutoff));
}
