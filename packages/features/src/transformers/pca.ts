import { AfmlError, defineTransformer, Frame } from '@afml/core';
import { pca, pcaScores } from '@afml/core/linalg';
import { z } from 'zod';
import { requireRows } from '../formula/checks.js';

function componentsFor(share: number, ratios: Float64Array): number {
  let count = 0;
  for (let explained = 0; count < ratios.length && explained < share;) explained += ratios[count++];
  return count;
}

/**
 * Orthogonal features (§8.4.2): the principal components of the standardised training rows, named pc1, pc2, …
 * By default, as in Snippet 8.5, it keeps the fewest that explain 95% of the variance.
 */
export const Pca = defineTransformer({
  id: 'pca',
  version: 1,
  description: 'Replaces the features by their principal components.',
  module: import.meta.url,
  missingValues: false,
  schema: z.strictObject({
    nComponents: z
      .union([z.int().positive(), z.number().gt(0).lt(1), z.literal('all')])
      .default(0.95)
      .describe('How many components to keep, or below 1 the share of variance that they must explain.'),
    standardize: z.boolean().default(true).describe('Divide each feature by its deviation first.'),
  }),
  fit({ X }, { nComponents, standardize }) {
    requireRows('pca', 2, X.rows);
    const wanted = nComponents === 'all' ? X.names.length : nComponents;
    if (wanted > X.names.length) {
      throw new AfmlError('bad-option', `pca cannot take ${wanted} components from ${X.names.length} features.`, {
        option: 'nComponents',
        remedy: `Ask for at most ${X.names.length}.`,
      });
    }
    const fit = pca(X.columns, { standardize });
    const count = wanted < 1 ? componentsFor(wanted, fit.explainedVarianceRatio) : wanted;
    return {
      ...fit,
      components: fit.components.slice(0, count),
      explainedVariance: fit.explainedVariance.slice(0, count),
      explainedVarianceRatio: fit.explainedVarianceRatio.slice(0, count),
    };
  },
  transform: (fit, X) =>
    new Frame(
      fit.components.map((_, k) => `pc${k + 1}`),
      pcaScores(fit, X.columns),
      X.rows,
    ),
  details: (fit) => fit,
});
