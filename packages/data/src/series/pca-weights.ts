import { AfmlError, frame, type FrameLike, parseOptions, toFloat64, type Numbers } from '@afml/core';
import { symmetricEigen } from '@afml/core/linalg';
import { z } from 'zod';

const schema = z.strictObject({
  riskDistribution: z
    .custom<Numbers>((shares) => Array.isArray(shares) || ArrayBuffer.isView(shares), 'Give an array of numbers')
    .optional()
    .describe('Share of the variance for each component, largest first. By default the smallest has all of it'),
  riskTarget: z.number().positive().default(1).describe('Standard deviation of the basket'),
});

export type PcaWeightsOptions = z.input<typeof schema>;

/** Relative to the largest variance, differences below this are rounding. */
const ROUNDING = 1e-12;

/**
 * Weights that spread a basket's variance over the principal components of `covariance` in the given shares
 * (§2.4.2). They are not rescaled to add up to 1: the basket's standard deviation is `riskTarget`. An eigenvector's
 * sign is arbitrary, so each is taken with its largest entry positive.
 */
export function pcaWeights(covariance: FrameLike, options: PcaWeightsOptions = {}): Float64Array {
  const { riskDistribution, riskTarget } = parseOptions(schema, options, 'pcaWeights');
  const { columns } = frame(covariance);
  const { values, vectors } = columns.length > 0 ? symmetricEigen(columns) : { values: [], vectors: [] };
  const noise = ROUNDING * values[0];
  const isSymmetric = columns.every((column, i) =>
    column.every((value, j) => Math.abs(value - columns[j][i]) <= 1e3 * noise),
  );
  if (!(isSymmetric && values[values.length - 1] >= -noise)) {
    throw new AfmlError('bad-input', 'This is not a covariance matrix', {
      remedy: 'Pass a symmetric matrix with no negative eigenvalue',
    });
  }

  const weights = new Float64Array(values.length);
  riskShares(riskDistribution, values.length).forEach((share, k) => {
    if (share === 0) return;
    if (values[k] <= noise) {
      throw new AfmlError('bad-input', `Component ${k} has no variance, so it can carry no risk`, {
        remedy: 'Drop the asset that is constant or a mix of the others, or give this component a share of 0',
      });
    }
    const load = riskTarget * Math.sqrt(share / values[k]);
    vectors[k].forEach((entry, asset) => (weights[asset] += load * entry));
  });
  return weights;
}

function riskShares(given: Numbers | undefined, count: number): Float64Array {
  if (!given) return new Float64Array(count).fill(1, -1);
  const shares = toFloat64(given);
  const total = shares.reduce((sum, share) => sum + share, 0);
  if (shares.length === count && shares.every((share) => share >= 0) && Math.abs(total - 1) < 1e-9) return shares;
  throw new AfmlError('bad-option', 'These are not shares of the risk', {
    option: 'riskDistribution',
    remedy: `Give ${count} numbers, none negative, that add up to 1`,
  });
}
