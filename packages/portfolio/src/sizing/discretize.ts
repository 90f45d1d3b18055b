import { AfmlError, parseOptions, type Numbers } from '@afml/core';
import { z } from 'zod';

const optionsSchema = z.strictObject({ step: z.number().min(0).max(1) });

/** 0.35 / 0.1 falls just short of 3.5, and must round as 3.5 does. */
const ROUNDING_MARGIN = 1e-9;

/**
 * Rounds sizes to multiples of `step`, within ±1, so that small changes cause no trade (§10.5). Halves round away from
 * zero, which treats long and short alike. A step of 0 does not round. Leading NaN are kept.
 */
export function discretize(sizes: Numbers, options: { step: number }): Float64Array {
  const { step } = parseOptions(optionsSchema, options, 'discretize');
  const levels = 1 / step;
  const rounded = new Float64Array(sizes.length);
  let i = 0;
  while (i < sizes.length && Number.isNaN(sizes[i])) rounded[i++] = NaN;
  for (; i < sizes.length; i++) {
    const size = sizes[i];
    if (!Number.isFinite(size)) {
      throw new AfmlError('bad-input', `sizes[${i}] is ${size}`, { remedy: 'Use 0 where there is no bet' });
    }
    const magnitude =
      step === 0 ? Math.abs(size) : Math.floor(Math.abs(size) * levels + 0.5 + ROUNDING_MARGIN) / levels;
    if (magnitude > 0) rounded[i] = Math.sign(size) * Math.min(1, magnitude);
  }
  return rounded;
}
