import { defineAllocator } from '@afml/core';
import { z } from 'zod';
import { boundOptions, resolveBounds } from '../bounds/bounds.js';
import { scaleWithin } from '../bounds/scale-within.js';
import { covarianceOf, estimateByOption } from '../covariance/allocator-input.js';
import { covarianceOption } from '../covariance/estimate.js';

/** The same weight for every asset, as far as the bounds allow. */
export const EqualWeight = defineAllocator({
  id: 'equal-weight',
  version: 1,
  description: 'The same weight for every asset.',
  module: import.meta.url,
  schema: z.strictObject(boundOptions()),
  allocate: (assets, options) => ({
    weights: scaleWithin(new Float64Array(assets.names.length).fill(1), resolveBounds(assets, options)),
  }),
});

/** Weights in proportion to 1 / variance: the minimum-variance portfolio if correlations were zero (§16.A.2). */
export const InverseVariance = defineAllocator({
  id: 'inverse-variance',
  version: 1,
  description: 'Weights in proportion to the inverse of each variance.',
  module: import.meta.url,
  schema: z.strictObject({ covariance: covarianceOption, ...boundOptions() }),
  covariance: estimateByOption,
  allocate(assets, options) {
    const precisions = Float64Array.from(covarianceOf(assets, options), (row, i) => 1 / row[i]);
    return { weights: scaleWithin(precisions, resolveBounds(assets, options)) };
  },
});
