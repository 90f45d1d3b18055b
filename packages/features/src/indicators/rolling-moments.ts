import { defineIndicator, type Numbers } from '@afml/core';
import { z } from 'zod';
import { evaluate, formula } from '../formula/formula.js';
import { onSeries } from '../formula/indicator.js';
import { windowOption } from '../formula/options.js';
import { momentsState, windowMoments } from '../window/moments.js';
import { LOG_RETURNS } from './returns.js';

const MOMENTS = ['mean', 'deviation', 'skewness', 'kurtosis'] as const;
type Moment = (typeof MOMENTS)[number];

const rolling = formula({
  name: 'rollingMoments',
  options: {
    window: windowOption(50, 2),
    moments: z
      .array(z.enum(MOMENTS))
      .min(1)
      .default([...MOMENTS])
      .describe('The moments to output, in this order.'),
  },
  conflict: ({ moments }) => (new Set(moments).size < moments.length ? 'each moment may be named once' : undefined),
  tags: ({ window }) => [window],
  parts: ({ moments }) => moments,
  warmUp: ({ window }) => window - 1,
  init: ({ window }) => momentsState(window),
  step(state, [series], { window, moments }) {
    const [mean, deviation, skewness, kurtosis] = windowMoments(state, series, 4);
    for (let i = 0; i < series.length; i++) {
      const variance = deviation[i];
      skewness[i] = variance === 0 ? 0 : skewness[i] / (variance * Math.sqrt(variance));
      kurtosis[i] = variance === 0 ? 3 : kurtosis[i] / (variance * variance);
      deviation[i] = Math.sqrt((variance * window) / (window - 1));
    }
    const all = { mean, deviation, skewness, kurtosis };
    return moments.map((moment) => all[moment]);
  },
});

/**
 * The mean, the deviation (n − 1), and the population skewness and raw kurtosis of each trailing window.
 * A flat window has deviation 0 and the normal's skewness and kurtosis, 0 and 3.
 */
export function rollingMoments<Chosen extends Moment = Moment>(
  series: Numbers,
  options: { window?: number; moments?: Chosen[] } = {},
): Record<Chosen, Float64Array> {
  const outputs = evaluate(rolling, { series }, options);
  const names: readonly Moment[] = options.moments ?? MOMENTS;
  return Object.fromEntries(names.map((name, k) => [name, outputs[k]])) as Record<Chosen, Float64Array>;
}

/** {@link rollingMoments} as an indicator, on log returns by default. */
export const RollingMoments = defineIndicator({
  id: 'rolling-moments',
  version: 1,
  description: 'Rolling mean, deviation, skewness and kurtosis.',
  module: import.meta.url,
  ...onSeries(rolling, LOG_RETURNS),
});
