import type { Random } from '@afml/core';
import { type BinnedFeatures, MISSING_BIN, SLOTS } from './binning.js';
import { drainBits } from './bit-set.js';
import { leastEntropy, leastSquaredError } from './criteria.js';
import { Cuts } from './cuts.js';
import { drawFeatures } from './feature-draw.js';
import { type Split, type Tree, TreeBuilder } from './tree.js';
import { Workspace } from './workspace.js';

/** Below this many rows it is quicker to find a histogram's occupied bins from the rows than from its slots. */
const SPARSE_ROWS = 48;
const TIE_TOLERANCE = 1e-11;

/** What trees learn from. */
export interface TreeProblem {
  binned: BinnedFeatures;
  /** With one output, the value to average (0 or 1 for two classes). With more, the position of the row's class. */
  target: Float64Array;
  outputs: number;
}

export interface GrowthRules {
  entropy: boolean;
  /** Try one random threshold a feature, as extra trees do. */
  randomCuts: boolean;
  maxFeatures: number;
  maxDepth: number;
  minSamplesSplit: number;
  minSamplesLeaf: number;
  minWeightFractionLeaf: number;
}

/** Grows trees depth first on weighted histograms. It keeps its buffers, so a further tree allocates only its result. */
export class TreeGrower {
  private readonly builder: TreeBuilder;
  private readonly cuts: Cuts;
  private readonly workspace: Workspace;
  private readonly features: Int32Array;
  /** A bit for each row; all clear between trees. */
  private readonly drawn: Int32Array;

  constructor(
    private readonly problem: TreeProblem,
    private readonly rules: GrowthRules,
  ) {
    const { binned, outputs } = problem;
    const maxLeaves = Math.min(2 ** rules.maxDepth, Math.ceil(binned.rows / rules.minSamplesLeaf));
    this.builder = new TreeBuilder(maxLeaves, binned.features, outputs);
    this.cuts = new Cuts(binned, rules.maxFeatures, outputs);
    this.workspace = new Workspace(binned, { outputs });
    this.features = new Int32Array(binned.features);
    this.drawn = new Int32Array(Math.ceil(binned.rows / 32));
    const pairs = this.workspace.pairs;
    for (let row = 0; row < binned.rows; row++) pairs[2 * row + 1] = problem.target[row];
  }

  /** The grower must not be used afterwards. */
  release(): void {
    this.workspace.release();
  }

  /** The bag's rows must have positive weights. A repeated row counts as one row of a multiple of its weight. */
  grow(bag: Int32Array, weight: Float64Array, random: Random): Tree {
    const { builder, cuts, rules, workspace } = this;
    const size = this.load(bag, weight);
    for (let feature = 0; feature < this.features.length; feature++) this.features[feature] = feature;
    builder.reset();

    let minWeight = 0;
    const pending = [{ node: 0, from: 0, to: size, depth: 0 }];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const { node, from, to, depth } = next;
      const spread = this.gather(node, from, to);
      if (node === 0) minWeight = rules.minWeightFractionLeaf * cuts.nodeWeight;
      const tooSmall = to - from < Math.max(rules.minSamplesSplit, 2 * rules.minSamplesLeaf);
      if (spread === 0 || depth >= rules.maxDepth || tooSmall || cuts.nodeWeight < 1.999 * minWeight) continue;

      cuts.reset(to - from, cuts.nodeWeight, rules.minSamplesLeaf, minWeight);
      const split = this.findSplit(from, to, TIE_TOLERANCE * cuts.nodeWeight * spread * spread, random);
      if (split === undefined) continue;
      const middle = workspace.partition(split, from, to);
      const left = builder.split(node, split, middle - from, to - middle);
      pending.push(
        { node: left + 1, from: middle, to, depth: depth + 1 },
        { node: left, from, to: middle, depth: depth + 1 },
      );
    }
    return builder.finish();
  }

  private load(bag: Int32Array, weight: Float64Array): number {
    const { rows, pairs } = this.workspace;
    const drawn = this.drawn;
    for (let i = 0; i < bag.length; i++) {
      drawn[bag[i] >> 5] |= 1 << (bag[i] & 31);
      pairs[2 * bag[i]] = 0;
    }
    for (let i = 0; i < bag.length; i++) pairs[2 * bag[i]] += weight[bag[i]];
    return drainBits(drawn, rows);
  }

  /** Totals a node and sets its value. Returns a measure of how far its targets spread, zero when it is pure. */
  private gather(node: number, from: number, to: number): number {
    const { cuts, workspace } = this;
    const { gathered, totals } = workspace;
    const outputs = this.problem.outputs;
    const sums = cuts.nodeSums;
    workspace.gather(from, to, outputs === 1);
    if (outputs === 1) sums[0] = totals[1];
    else {
      sums.fill(0);
      for (let at = 0; at < 2 * (to - from); at += 2) sums[gathered[at + 1]] += gathered[at];
    }
    cuts.nodeWeight = totals[0];
    for (let k = 0; k < outputs; k++) this.builder.value[node * outputs + k] = sums[k] / totals[0];
    return totals[2] / (to - from);
  }

  private findSplit(from: number, to: number, tolerance: number, random: Random): Split | undefined {
    const { cuts, features, rules } = this;
    // As in scikit-learn, keep drawing while every feature drawn so far is constant in the node.
    let varied = false;
    for (let drawn = 0; drawn < (varied ? rules.maxFeatures : features.length); drawn++) {
      drawFeatures(features, drawn, 1, random);
      this.workspace.fillFeature(features[drawn], from, to);
      if (this.addCuts(features[drawn], from, to, random)) varied = true;
    }
    if (cuts.size === 0) return undefined;
    return cuts.toSplit(rules.entropy ? leastEntropy(cuts, tolerance) : leastSquaredError(cuts, tolerance));
  }

  /** Turns the histogram into cuts and leaves it empty. Returns whether the feature varies in the node. */
  private addCuts(feature: number, from: number, to: number, random: Random): boolean {
    const { cuts } = this;
    const { rows, histograms: histogram } = this.workspace;
    const stride = 2 + this.problem.outputs;
    const sparse = to - from < SPARSE_ROWS;
    const bins = sparse ? cuts.findOccupiedByRows(feature, rows, from, to) : cuts.findOccupied(histogram);
    if (bins > 1 && this.rules.randomCuts) {
      const only = this.randomCut(feature, bins, random);
      cuts.add(feature, histogram, bins, only, only);
    } else if (bins > 1) cuts.add(feature, histogram, bins, 0, bins - 2);

    if (!sparse) histogram.fill(0);
    else {
      for (let j = 0; j < bins; j++) {
        const slot = cuts.occupied[j] * stride;
        for (let k = 0; k < stride; k++) histogram[slot + k] = 0;
      }
    }
    return bins > 1;
  }

  /** The cut nearest a threshold drawn uniformly over the node's range; now and then, missing against present. */
  private randomCut(feature: number, bins: number, random: Random): number {
    const occupied = this.cuts.occupied;
    const present = occupied[bins - 1] === MISSING_BIN ? bins - 1 : bins;
    if (present < bins && random.int(present) === 0) return present - 1;
    const centres = this.problem.binned.centres;
    const base = feature * SLOTS;
    const share = random.float();
    const threshold = (1 - share) * centres[base + occupied[0]] + share * centres[base + occupied[present - 1]];
    let cut = 0;
    while (cut < present - 2 && centres[base + occupied[cut + 1]] <= threshold) cut++;
    return cut;
  }
}
