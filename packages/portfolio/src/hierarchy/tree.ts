import { checkedCovariance, parseOptions, runProgramSync, type TensorProgram } from '@afml/core';
import {
  type ClusterTree,
  correlationDistanceInPlace,
  distanceOfDistancesProgram,
  linkage,
  type LinkageMethod,
  linkageMethods,
} from '@afml/core/cluster';
import { covarianceToCorrelation, type Vectors } from '@afml/core/linalg';
import { z } from 'zod';
import { detoning } from '../covariance/spectrum.js';

const distances = ['distance-of-distances', 'direct'] as const;

export interface TreeOptions {
  readonly distance: (typeof distances)[number];
  readonly linkage: LinkageMethod;
  readonly detone: number;
}

type TreeSchemas = { [Key in keyof TreeOptions]: z.ZodDefault<z.ZodType<TreeOptions[Key], TreeOptions[Key]>> };

export function treeOptions(defaults: Omit<TreeOptions, 'detone'>): TreeSchemas {
  return {
    distance: z
      .enum(distances)
      .default(defaults.distance)
      .describe('Cluster on Euclidean distances between the columns of √((1 − ρ) / 2), or on that matrix directly.'),
    linkage: z.enum(linkageMethods).default(defaults.linkage).describe('The distance between two clusters.'),
    detone: z
      .int()
      .min(0)
      .default(0)
      .describe('Principal components to remove before clustering; 1 removes the market.'),
  };
}

/** The correlation that assets are clustered on. */
export function* clusteringCorrelation(covariance: Vectors, detone: number): TensorProgram<Float64Array[]> {
  return covarianceToCorrelation(detone > 0 ? yield* detoning(covariance, detone) : covariance);
}

export function* growTree(
  covariance: Vectors,
  options: TreeOptions,
): TensorProgram<{ tree: ClusterTree; distance: Float64Array[] }> {
  const direct = correlationDistanceInPlace(yield* clusteringCorrelation(covariance, options.detone));
  const distance = options.distance === 'direct' ? direct : yield* distanceOfDistancesProgram(direct);
  return { tree: linkage(distance, options.linkage), distance };
}

export const hrpTreeOptions = treeOptions({ distance: 'distance-of-distances', linkage: 'single' });
const schema = z.strictObject(hrpTreeOptions);

/** HRP's first stage (§16.4.1): the tree of assets, from their covariance or correlation. */
export function assetTree(covariance: Vectors, options?: Partial<TreeOptions>): ClusterTree {
  return runProgramSync(growTree(checkedCovariance(covariance), parseOptions(schema, options, 'assetTree'))).tree;
}
