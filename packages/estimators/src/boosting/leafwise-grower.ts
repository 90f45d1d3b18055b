import type { Random } from '@afml/core';
import type { BinnedFeatures } from '../trees/binning.js';
import { greatestNewtonGain } from '../trees/criteria.js';
import { Cuts } from '../trees/cuts.js';
import { drawFeatures } from '../trees/feature-draw.js';
import { partition, selectRows } from '../trees/partition.js';
import { type Split, type Tree, TreeBuilder } from '../trees/tree.js';
import { FEATURE_DOUBLES, HistogramKernel } from './histogram-kernel.js';

/** A leaf with less curvature than this would take a wild Newton step. Weights average 1. */
const MIN_CURVATURE = 1e-3;

export interface LeafwiseRules {
  learningRate: number;
  l2Regularization: number;
  maxLeafNodes: number;
  maxDepth: number;
  maxFeatures: number;
  minSamplesLeaf: number;
}

interface Leaf {
  node: number;
  from: number;
  to: number;
  depth: number;
  histogram: number;
  curvature: number;
  residual: number;
  split?: Split;
}

/** Grows a tree of Newton steps, always splitting the leaf that gains most. */
export class LeafwiseGrower {
  /** The caller writes each row's weighted curvature and residual here, side by side, before `grow`. */
  readonly pairs: Float64Array;
  private readonly kernel: HistogramKernel;
  private readonly builder: TreeBuilder;
  private readonly cuts: Cuts;
  private readonly weighted: Int32Array;
  private readonly scratch: Int32Array;
  private readonly features: Int32Array;
  private readonly maxLeaves: number;

  constructor(
    private readonly binned: BinnedFeatures,
    weight: Float64Array,
    private readonly rules: LeafwiseRules,
  ) {
    this.maxLeaves = Math.min(rules.maxLeafNodes, 2 ** rules.maxDepth, Math.ceil(binned.rows / rules.minSamplesLeaf));
    this.kernel = new HistogramKernel(binned, this.maxLeaves);
    this.pairs = this.kernel.pairs;
    this.builder = new TreeBuilder(this.maxLeaves, binned.features, 1);
    this.cuts = new Cuts(binned, rules.maxFeatures, 1);
    this.scratch = new Int32Array(binned.rows);
    this.weighted = this.scratch.slice(0, selectRows(weight, this.scratch));
    this.features = Int32Array.from({ length: binned.features }, (_, feature) => feature);
  }

  /** Also adds the tree's step to the `score` of each row that has weight. */
  grow(score: Float64Array, random: Random): Tree {
    const { builder, kernel, rules } = this;
    builder.reset();
    kernel.rows.set(this.weighted);
    kernel.fill(0, 0, this.weighted.length);
    const leaves = [this.total({ node: 0, from: 0, to: this.weighted.length, depth: 0, histogram: 0 })];
    // Gains are compared on the scale of the root's residuals, so that the target's unit does not matter.
    const tolerance = 1e-14 * this.residualScale();
    this.findSplit(leaves[0], tolerance, random);

    while (leaves.length < this.maxLeaves) {
      const best = leaves.reduce((a, b) => ((b.split?.gain ?? 0) > (a.split?.gain ?? 0) + tolerance ? b : a));
      if (best.split === undefined) break;
      const children = this.divide(best, best.split, leaves.length);
      leaves.splice(leaves.indexOf(best), 1, ...children);
      if (leaves.length < this.maxLeaves) for (const child of children) this.findSplit(child, tolerance, random);
    }

    for (const { node, from, to, curvature, residual } of leaves) {
      const step = (rules.learningRate * residual) / Math.max(MIN_CURVATURE, curvature + rules.l2Regularization);
      builder.value[node] = step;
      addToRows(score, kernel.rows, from, to, step);
    }
    return builder.finish();
  }

  /** Only the smaller child is counted; the larger is what remains of the parent's histogram. */
  private divide({ node, from, to, depth, histogram }: Leaf, split: Split, spare: number): Leaf[] {
    const { kernel } = this;
    const middle = partition(this.binned, split, kernel.rows, from, to, this.scratch);
    const left = this.builder.split(node, split, middle - from, to - middle);
    this.builder.value[node] = 0;
    const leftIsSmaller = middle - from <= to - middle;
    if (leftIsSmaller) kernel.fill(spare, from, middle);
    else kernel.fill(spare, middle, to);
    kernel.subtract(histogram, spare);
    return [
      this.total({ node: left, from, to: middle, depth: depth + 1, histogram: leftIsSmaller ? spare : histogram }),
      this.total({ node: left + 1, from: middle, to, depth: depth + 1, histogram: leftIsSmaller ? histogram : spare }),
    ];
  }

  private total({ node, from, to, depth, histogram }: Omit<Leaf, 'curvature' | 'residual'>): Leaf {
    const slots = this.kernel.histograms;
    const first = this.kernel.offset(histogram, 0);
    let curvature = 0;
    let residual = 0;
    for (let slot = first; slot < first + FEATURE_DOUBLES; slot += 3) {
      curvature += slots[slot + 1];
      residual += slots[slot + 2];
    }
    return { node, from, to, depth, histogram, curvature, residual, split: undefined };
  }

  private residualScale(): number {
    const pairs = this.pairs;
    let scale = 0;
    for (let at = 1; at < pairs.length; at += 2) scale += pairs[at] * pairs[at];
    return scale;
  }

  private findSplit(leaf: Leaf, tolerance: number, random: Random): void {
    const { cuts, features, kernel, rules } = this;
    if (leaf.depth >= rules.maxDepth || leaf.to - leaf.from < 2 * rules.minSamplesLeaf) return;
    cuts.reset(leaf.to - leaf.from, leaf.curvature, rules.minSamplesLeaf, MIN_CURVATURE);
    cuts.nodeSums[0] = leaf.residual;
    if (rules.maxFeatures < features.length) drawFeatures(features, 0, rules.maxFeatures, random);
    for (let i = 0; i < rules.maxFeatures; i++) {
      const offset = kernel.offset(leaf.histogram, features[i]);
      const bins = cuts.findOccupied(kernel.histograms, offset);
      cuts.add(features[i], kernel.histograms, offset, bins, 0, bins - 2);
    }
    if (cuts.size === 0) return;
    const best = greatestNewtonGain(cuts, tolerance, rules.l2Regularization);
    if (cuts.gain > tolerance) leaf.split = cuts.toSplit(best);
  }
}

function addToRows(score: Float64Array, rows: Int32Array, from: number, to: number, step: number): void {
  for (let i = from; i < to; i++) score[rows[i]] += step;
}
