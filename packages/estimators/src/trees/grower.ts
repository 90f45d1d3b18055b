import type { Random } from '@afml/core';
import { type BinnedFeatures, MISSING_BIN, SLOTS } from './binning.js';
import { leastEntropy, leastSquaredError } from './criteria.js';
import { Cuts } from './cuts.js';
import { drawFeatures } from './feature-draw.js';
import { partition, selectRows } from './partition.js';
import { type Split, type Tree, TreeBuilder } from './tree.js';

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
  private readonly histograms: Float64Array;
  private readonly rows: Int32Array;
  private readonly scratch: Int32Array;
  /** The current node's weights and targets, side by side, in the order of `rows`. */
  private readonly gathered: Float64Array;
  private readonly features: Int32Array;
  private readonly seen = new Int32Array(SLOTS / 32);

  constructor(
    private readonly problem: TreeProblem,
    private readonly rules: GrowthRules,
  ) {
    const { binned, outputs } = problem;
    const maxLeaves = Math.min(2 ** rules.maxDepth, Math.ceil(binned.rows / rules.minSamplesLeaf));
    this.builder = new TreeBuilder(maxLeaves, binned.features, outputs);
    this.cuts = new Cuts(binned, rules.maxFeatures, outputs);
    this.histograms = new Float64Array(rules.maxFeatures * SLOTS * (2 + outputs));
    this.rows = new Int32Array(binned.rows);
    this.scratch = new Int32Array(binned.rows);
    this.gathered = new Float64Array(2 * binned.rows);
    this.features = new Int32Array(binned.features);
  }

  /** Rows of zero weight take no part. */
  grow(weight: Float64Array, random: Random): Tree {
    const { builder, cuts, rows, rules } = this;
    const size = selectRows(weight, rows);
    for (let feature = 0; feature < this.features.length; feature++) this.features[feature] = feature;
    builder.reset();

    let minWeight = 0;
    const pending = [{ node: 0, from: 0, to: size, depth: 0 }];
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      const { node, from, to, depth } = next;
      const spread = this.gather(node, weight, from, to);
      if (node === 0) minWeight = rules.minWeightFractionLeaf * cuts.nodeWeight;
      const tooSmall = to - from < Math.max(rules.minSamplesSplit, 2 * rules.minSamplesLeaf);
      if (spread === 0 || depth >= rules.maxDepth || tooSmall || cuts.nodeWeight < 1.999 * minWeight) continue;

      cuts.reset(to - from, cuts.nodeWeight, rules.minSamplesLeaf, minWeight);
      const split = this.findSplit(from, to, TIE_TOLERANCE * cuts.nodeWeight * spread * spread, random);
      if (split === undefined) continue;
      const middle = partition(this.problem.binned, split, rows, from, to, this.scratch);
      const left = builder.split(node, split, middle - from, to - middle);
      pending.push(
        { node: left + 1, from: middle, to, depth: depth + 1 },
        { node: left, from, to: middle, depth: depth + 1 },
      );
    }
    return builder.finish();
  }

  /** Totals a node and sets its value. Returns a measure of how far its targets spread, zero when it is pure. */
  private gather(node: number, weight: Float64Array, from: number, to: number): number {
    const { rows, gathered, cuts } = this;
    const { target, outputs } = this.problem;
    const sums = cuts.nodeSums;
    const reference = target[rows[from]];
    let total = 0;
    let sum = 0;
    let distance = 0;
    for (let i = from, at = 0; i < to; i++, at += 2) {
      const row = rows[i];
      gathered[at] = weight[row];
      gathered[at + 1] = target[row];
      total += weight[row];
      sum += weight[row] * target[row];
      distance += Math.abs(target[row] - reference);
    }
    if (outputs === 1) sums[0] = sum;
    else {
      sums.fill(0);
      for (let at = 0; at < 2 * (to - from); at += 2) sums[gathered[at + 1]] += gathered[at];
    }
    cuts.nodeWeight = total;
    for (let k = 0; k < outputs; k++) this.builder.value[node * outputs + k] = sums[k] / total;
    return distance / (to - from);
  }

  private findSplit(from: number, to: number, tolerance: number, random: Random): Split | undefined {
    const { cuts, features, rules } = this;
    // As in scikit-learn, keep drawing while every feature drawn so far is constant in the node.
    let varied = false;
    for (let drawn = 0; !varied && drawn < features.length;) {
      const count = drawn === 0 ? rules.maxFeatures : 1;
      drawFeatures(features, drawn, count, random);
      this.fillHistograms(drawn, count, from, to);
      for (let i = 0; i < count; i++) varied = this.addCuts(features[drawn + i], i, from, to, random) || varied;
      drawn += count;
    }
    if (cuts.size === 0) return undefined;
    return cuts.toSplit(rules.entropy ? leastEntropy(cuts, tolerance) : leastSquaredError(cuts, tolerance));
  }

  private fillHistograms(first: number, count: number, from: number, to: number): void {
    const { rows, gathered, histograms, features } = this;
    const { codes, features: width } = this.problem.binned;
    const single = this.problem.outputs === 1;
    const stride = 2 + this.problem.outputs;
    for (let i = from, at = 0; i < to; i++, at += 2) {
      const base = Math.imul(rows[i], width);
      const weight = gathered[at];
      const amount = single ? weight * gathered[at + 1] : weight;
      const channel = single ? 2 : (2 + gathered[at + 1]) | 0;
      for (let j = 0; j < count; j++) {
        const slot = Math.imul((j << 8) | codes[(base + features[(first + j) | 0]) | 0], stride);
        histograms[slot] += 1;
        histograms[(slot + 1) | 0] += weight;
        histograms[(slot + channel) | 0] += amount;
      }
    }
  }

  /** Turns one histogram into cuts and leaves it empty. Returns whether the feature varies in the node. */
  private addCuts(feature: number, position: number, from: number, to: number, random: Random): boolean {
    const { cuts, histograms } = this;
    const stride = 2 + this.problem.outputs;
    const offset = position * SLOTS * stride;
    const sparse = to - from < SPARSE_ROWS;
    const bins = sparse ? this.findOccupiedFromRows(feature, from, to) : cuts.findOccupied(histograms, offset);
    if (bins > 1 && this.rules.randomCuts) {
      const only = this.randomCut(feature, bins, random);
      cuts.add(feature, histograms, offset, bins, only, only);
    } else if (bins > 1) cuts.add(feature, histograms, offset, bins, 0, bins - 2);

    if (!sparse) histograms.fill(0, offset, offset + SLOTS * stride);
    else {
      for (let j = 0; j < bins; j++) {
        const slot = offset + cuts.occupied[j] * stride;
        for (let k = 0; k < stride; k++) histograms[slot + k] = 0;
      }
    }
    return bins > 1;
  }

  private findOccupiedFromRows(feature: number, from: number, to: number): number {
    const { rows, seen } = this;
    const { codes, features: width } = this.problem.binned;
    const occupied = this.cuts.occupied;
    for (let i = from; i < to; i++) {
      const bin = codes[rows[i] * width + feature];
      seen[bin >> 5] |= 1 << (bin & 31);
    }
    let count = 0;
    for (let word = 0; word < seen.length; word++) {
      for (let bits = seen[word]; bits !== 0; bits &= (bits - 1) | 0) {
        occupied[count++] = 32 * word + 31 - Math.clz32(bits & ((~bits + 1) | 0));
      }
      seen[word] = 0;
    }
    return count;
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
