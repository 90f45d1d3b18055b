import { positionsWhere, type Random } from '@afml/core';
import { sum } from '@afml/core/stats';
import { type BinnedFeatures, MISSING_BIN, thresholdBetween } from '../trees/binning.js';
import { drawFeatures } from '../trees/feature-draw.js';
import { type Split, type Tree, TreeBuilder } from '../trees/tree.js';
import { Workspace } from '../trees/workspace.js';

/** A leaf with less curvature than this would take a wild Newton step. Weights average 1. */
const MIN_CURVATURE = 1e-3;
const EITHER_SIDE = [false, true];
const NONE_MISSING = [undefined];

interface LeafwiseRules {
  learningRate: number;
  l2Regularization: number;
  maxLeafNodes: number;
  maxDepth: number;
  maxFeatures: number;
  minSamplesLeaf: number;
  minWeightFractionLeaf: number;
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
  private readonly workspace: Workspace;
  private readonly builder: TreeBuilder;
  private readonly weighted: Int32Array;
  private readonly features: Int32Array;
  private readonly maxLeaves: number;
  private readonly minWeight: number;

  constructor(
    private readonly binned: BinnedFeatures,
    weight: Float64Array,
    private readonly rules: LeafwiseRules,
  ) {
    this.maxLeaves = Math.min(rules.maxLeafNodes, 2 ** rules.maxDepth, Math.ceil(binned.rows / rules.minSamplesLeaf));
    // The margin lets a leaf of exactly the least weight pass, however its sum was rounded.
    this.minWeight = rules.minWeightFractionLeaf * sum(weight) * (1 - 1e-12);
    this.workspace = new Workspace(binned, { nodes: this.maxLeaves, weight: this.minWeight > 0 ? weight : undefined });
    this.pairs = this.workspace.pairs;
    this.builder = new TreeBuilder(this.maxLeaves, binned.features, 1);
    this.weighted = positionsWhere(binned.rows, (row) => weight[row] > 0);
    this.features = Int32Array.from({ length: binned.features }, (_, feature) => feature);
  }

  /** The grower must not be used afterwards. */
  release(): void {
    this.workspace.release();
  }

  /** Also adds the tree's step to the `score` of each row that has weight. */
  grow(score: Float64Array, random: Random): Tree {
    const { builder, workspace, rules } = this;
    builder.reset();
    workspace.rows.set(this.weighted);
    workspace.fillAll(0, 0, this.weighted.length);
    const leaves = [this.total({ node: 0, from: 0, to: this.weighted.length, depth: 0, histogram: 0 })];
    // Gains are compared on the scale of the root's residuals, so that the target's unit does not matter.
    const tolerance = 1e-10 * this.residualScale();
    this.findSplit(leaves[0], tolerance, random);

    while (leaves.length < this.maxLeaves) {
      const best = leaves.reduce((a, b) => (gainOf(b) > gainOf(a) + tolerance ? b : a));
      if (best.split === undefined) break;
      const children = this.divide(best, best.split, leaves.length);
      leaves.splice(leaves.indexOf(best), 1, ...children);
      if (leaves.length < this.maxLeaves) for (const child of children) this.findSplit(child, tolerance, random);
    }

    for (const { node, from, to, curvature, residual } of leaves) {
      const step = (rules.learningRate * residual) / Math.max(MIN_CURVATURE, curvature + rules.l2Regularization);
      builder.value[node] = step;
      addToRows(score, workspace.rows, from, to, step);
    }
    return builder.finish();
  }

  /** Only the smaller child is counted; the larger is what remains of the parent's histogram. */
  private divide({ node, from, to, depth, histogram }: Leaf, split: Split, spare: number): Leaf[] {
    const { workspace } = this;
    const middle = workspace.partition(split, from, to);
    const left = this.builder.split(node, split, middle - from, to - middle);
    this.builder.value[node] = 0;
    const leftIsSmaller = middle - from <= to - middle;
    if (leftIsSmaller) workspace.fillAll(spare, from, middle);
    else workspace.fillAll(spare, middle, to);
    workspace.subtract(histogram, spare);
    return [
      this.total({ node: left, from, to: middle, depth: depth + 1, histogram: leftIsSmaller ? spare : histogram }),
      this.total({ node: left + 1, from: middle, to, depth: depth + 1, histogram: leftIsSmaller ? histogram : spare }),
    ];
  }

  private total({ node, from, to, depth, histogram }: Omit<Leaf, 'curvature' | 'residual'>): Leaf {
    const { curvature, residual } = this.workspace.gradientOf(histogram);
    return { node, from, to, depth, histogram, curvature, residual, split: undefined };
  }

  private residualScale(): number {
    const pairs = this.pairs;
    let scale = 0;
    for (let at = 1; at < pairs.length; at += 2) scale += pairs[at] * pairs[at];
    return scale;
  }

  private findSplit(leaf: Leaf, tolerance: number, random: Random): void {
    const { features, workspace, rules, minWeight } = this;
    const { histogram, curvature, residual } = leaf;
    const rows = leaf.to - leaf.from;
    if (leaf.depth >= rules.maxDepth || rows < 2 * rules.minSamplesLeaf || curvature < 2 * MIN_CURVATURE) return;
    const penalty = rules.l2Regularization;
    const toBeat = (residual * residual) / (curvature + penalty) + tolerance;
    workspace.search.set([rows, curvature, residual, rules.minSamplesLeaf, MIN_CURVATURE, penalty, tolerance, toBeat]);
    workspace.search.set([minWeight, minWeight > 0 ? workspace.weightOf(histogram) - minWeight : 0], 8);
    if (rules.maxFeatures < features.length) drawFeatures(features, 0, rules.maxFeatures, random);

    const rowsIn = (feature: number, bin: number): number => workspace.rowsInBin(histogram, feature, bin);
    let best: Pick<Split, 'feature' | 'bin' | 'missingLeft'> | undefined;
    for (const feature of features.subarray(0, rules.maxFeatures)) {
      for (const missingLeft of rowsIn(feature, MISSING_BIN) > 0 ? EITHER_SIDE : NONE_MISSING) {
        const bin = workspace.improveCut(histogram, feature, missingLeft === true);
        if (bin >= 0) best = { feature, bin, missingLeft };
      }
    }
    if (!best) return;
    let next = best.bin + 1;
    while (next < MISSING_BIN && rowsIn(best.feature, next) === 0) next++;
    const threshold = thresholdBetween(this.binned, best.feature, best.bin, next);
    leaf.split = { ...best, threshold, gain: workspace.search[7] - toBeat };
  }
}

const gainOf = ({ split }: Leaf): number => split?.gain ?? -Infinity;

function addToRows(score: Float64Array, rows: Int32Array, from: number, to: number, step: number): void {
  for (let i = from; i < to; i++) score[rows[i]] += step;
}
