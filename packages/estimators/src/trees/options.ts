import { AfmlError } from '@afml/core';
import { z } from 'zod';
import { MISSING_BIN } from './binning.js';

export const maxFeaturesSchema = z
  .union([z.enum(['all', 'sqrt', 'log2']), z.int().min(1), z.number().gt(0).lt(1)])
  .describe("How many features to draw: a count, a share below 1, 'sqrt', 'log2' or 'all'");

/** For estimators whose Python recipes write max_features=1.0 for all of them, which JavaScript cannot tell from 1. */
export const featureShareSchema = maxFeaturesSchema
  .default('all')
  .describe("How many features to draw: a share up to 1, a count from 2, 'sqrt', 'log2' or 'all'");

export const criterionSchema = z.enum(['gini', 'entropy']).default('gini').describe('The impurity that splits reduce');

export const treeOptions = {
  maxDepth: z
    .int()
    .min(1)
    .nullable()
    .default(null)
    .describe('The most splits from the root to a leaf; null for no limit'),
  minSamplesSplit: z.int().min(2).default(2).describe('The fewest distinct rows in a node that may be split'),
  minSamplesLeaf: z.int().min(1).default(1).describe('The fewest distinct rows in a leaf'),
  minWeightFractionLeaf: z.number().min(0).max(0.5).default(0).describe("A leaf's least share of the tree's weight"),
  maxBins: z.int().min(2).max(MISSING_BIN).default(MISSING_BIN).describe('The most bins that a feature is cut into'),
};

export type MaxFeatures = z.output<typeof maxFeaturesSchema>;
export type TreeOptions = z.output<z.ZodObject<typeof treeOptions>> & { maxFeatures: MaxFeatures };

/** How many of the `available` features `maxFeatures` stands for. */
export function featureCount(maxFeatures: MaxFeatures, available: number): number {
  if (available === 0) {
    throw new AfmlError('bad-input', 'There are no features to learn from', { remedy: 'Give X at least one column' });
  }
  const named = { all: available, sqrt: Math.sqrt(available), log2: Math.log2(available) };
  const wanted = typeof maxFeatures === 'string' ? named[maxFeatures] : maxFeatures * (maxFeatures < 1 ? available : 1);
  // The margin keeps 0.29 of 100 features from rounding down to 28.
  return Math.min(available, Math.max(1, Math.floor(wanted + 1e-9)));
}

/** The same for an option of {@link featureShareSchema}. */
export function featureShareCount(maxFeatures: MaxFeatures, available: number): number {
  return featureCount(maxFeatures === 1 ? 'all' : maxFeatures, available);
}
