import { AfmlError, Frame, parseOptions, requireDataset, type Dataset, type RunOptions } from '@afml/core';
import { pca, pcaScores } from '@afml/core/linalg';
import { z } from 'zod';
import { runSchema, type Predictor } from '../validation/options.js';
import { filledColumns, type Importance } from './feature-groups.js';
import { meanDecreaseImpurity } from './impurity.js';
import { callColumns, importanceSchema, meanDecreaseAccuracy, type ImportanceOptions } from './out-of-sample.js';
import { weightedKendallTau } from './weighted-kendall-tau.js';

export type PcaRankOptions = {
  /** Keep the leading components that explain this share of the variance. Default: 0.95. */
  varianceShare?: number;
} & (({ method?: 'mdi' } & RunOptions) | ({ method: 'mda' } & Omit<ImportanceOptions, 'clusters' | 'keep'>));

export interface PcaRank {
  /** From −1 to 1: how far the components of most variance are also the most important. */
  readonly tau: number;
  /** By falling variance. */
  readonly components: (Importance & { readonly explainedVarianceRatio: number })[];
}

const varianceShare = z.number().gt(0).max(1).default(0.95);
const mdiSchema = runSchema.extend({ varianceShare, method: z.enum(['mdi', 'mda']).default('mdi') });
const mdaSchema = importanceSchema.omit({ clusters: true, keep: true }).extend(mdiSchema.shape);

/**
 * The weighted Kendall tau between the importance of the standardised features' principal components and their rank
 * by variance (§8.4.2). PCA never sees the labels, so agreement is evidence that the importances are not overfit.
 */
export async function pcaRankCorrelation(
  estimator: Predictor,
  data: Dataset,
  options: PcaRankOptions = {},
): Promise<PcaRank> {
  const schema = options.method === 'mda' ? mdaSchema : mdiSchema;
  const { method, varianceShare: wanted, ...rest } = parseOptions(schema, options, 'pcaRankCorrelation');
  const { X } = requireDataset(data, 'pcaRankCorrelation');
  const calls = X.select(callColumns(estimator, data));
  const columns = filledColumns(X.select(X.names.filter((name) => !calls.has(name))));
  const fit = pca(columns, { standardize: true, weight: data.sampleWeights() });
  const ratios = fit.explainedVarianceRatio;
  let count = 0;
  for (let explained = 0; count < ratios.length && explained < wanted - 1e-12; count++) explained += ratios[count];
  if (count < 2) {
    throw new AfmlError(
      'not-enough-data',
      'A single principal component explains the features, so there is no ranking',
      {
        remedy: 'Raise varianceShare, or add features',
      },
    );
  }

  const names = Array.from({ length: count }, (_, index) => `pc${index + 1}`);
  const orthogonal = data.withFeatures(new Frame(names, pcaScores(fit, columns, count)).assign(calls));
  const assessed = await (method === 'mda' ? meanDecreaseAccuracy : meanDecreaseImpurity)(estimator, orthogonal, rest);
  const importances = assessed.filter(({ name }) => !calls.has(name));
  if (importances.map(({ name }) => name).join() !== names.join()) {
    throw new AfmlError(
      'bad-option',
      'The pipeline turns the components into other features, which MDI cannot trace back',
      {
        option: 'method',
        remedy: "Use 'mda', or pass the tree model alone",
      },
    );
  }
  return {
    tau: weightedKendallTau(
      importances.map(({ mean }) => mean),
      ratios.subarray(0, count),
    ),
    components: importances.map((importance, index) => ({ ...importance, explainedVarianceRatio: ratios[index] })),
  };
}
