import { mapValues } from '@afml/core';
import { type BinnedFeatures, SLOTS } from './binning.js';
import { borrowKernel, type Kernel, returnKernel } from '../kernel.js';
import type { Split } from './tree.js';

/** One feature's gradient histogram: a curvature and a residual for each slot, then their 32-bit row counts. */
const GRADIENT_DOUBLES = 2.5 * SLOTS;

/** What a workspace has room for, besides its rows. */
type HistogramRoom =
  /** One feature at a time, with this many sums in a slot. */
  | { outputs: number }
  /** All features at once, for this many nodes. With `weight`, each has a second histogram, of that. */
  | { nodes: number; weight?: Float64Array };

/** The rows of a growing tree and their histograms, in a kernel's memory. A node is a stretch of `rows`. */
export class Workspace {
  readonly rows: Int32Array;
  /** Each row's weight and target (for boosting, its weighted curvature and residual), side by side. */
  readonly pairs: Float64Array;
  /** The pairs of the node last gathered, in its order. */
  readonly gathered: Float64Array;
  /** That node's total weight, its weighted sum, and how far its targets lie from the first of them. */
  readonly totals: Float64Array;
  readonly histograms: Float64Array;
  /** The terms of a search by `improveCut`, in the order that the kernel documents. */
  readonly search: Float64Array;

  private readonly kernel: Kernel;
  private readonly counts: Int32Array;
  private readonly height: number;
  private readonly groups: number;
  private readonly outputs: number;
  /** How many histograms further on a node's weights are; 0 if they are not kept. */
  private readonly weightsAt: number;
  private readonly address: Record<
    'rows' | 'pairs' | 'weightPairs' | 'gathered' | 'totals' | 'histograms' | 'scratch' | 'codes' | 'words',
    number
  >;

  constructor({ rows, features, codes }: BinnedFeatures, room: HistogramRoom) {
    this.height = rows;
    this.groups = 'nodes' in room ? Math.ceil(features / 4) : 0;
    this.outputs = 'nodes' in room ? 1 : room.outputs;
    const weight = 'nodes' in room ? room.weight : undefined;
    this.weightsAt = 'nodes' in room && weight ? room.nodes : 0;
    const { kernel, ...arrays } = borrowKernel({
      histograms: [
        Float64Array,
        'nodes' in room ? this.offset(room.nodes + this.weightsAt, 0) : SLOTS * (2 + room.outputs),
      ],
      pairs: [Float64Array, 2 * rows],
      weightPairs: [Float64Array, weight ? 2 * rows : 0],
      gathered: [Float64Array, 2 * rows],
      totals: [Float64Array, 3],
      search: [Float64Array, 10],
      rows: [Int32Array, rows],
      scratch: [Int32Array, rows],
      codes: [Uint8Array, codes.length],
      words: [Uint8Array, 4 * this.groups * rows],
    });
    this.kernel = kernel;
    ({
      rows: this.rows,
      pairs: this.pairs,
      gathered: this.gathered,
      totals: this.totals,
      histograms: this.histograms,
    } = arrays);
    this.counts = new Int32Array(this.histograms.buffer, this.histograms.byteOffset, 2 * this.histograms.length);
    this.search = arrays.search;
    this.address = mapValues(arrays, (array) => array.byteOffset) as typeof this.address;
    arrays.codes.set(codes);
    weight?.forEach((value, row) => arrays.weightPairs.fill(value, 2 * row, 2 * row + 2));
    if ('nodes' in room) interleave(codes, rows, arrays.words);
    else this.histograms.fill(0);
  }

  /** The workspace must not be used afterwards. */
  release(): void {
    returnKernel(this.kernel);
  }

  /** `weigh` multiplies each target by its weight. */
  gather(from: number, to: number, weigh: boolean): void {
    const { gathered, totals, pairs, rows } = this.address;
    this.kernel.gather(gathered, totals, pairs, rows + 4 * from, to - from, weigh);
  }

  /** Puts the split's left side first, and returns where its right side begins. */
  partition({ feature, bin, missingLeft }: Split, from: number, to: number): number {
    const { codes, rows, scratch } = this.address;
    // Adding one wraps the missing bin round to the low end.
    const rotation = missingLeft === true ? 1 : 0;
    return (
      from +
      this.kernel.partition(
        codes + feature * this.height,
        rows + 4 * from,
        to - from,
        scratch,
        rotation,
        bin + rotation,
      )
    );
  }

  /** Adds the gathered node to the only histogram. */
  fillFeature(feature: number, from: number, to: number): void {
    const { histograms, codes, gathered, rows } = this.address;
    const column = codes + feature * this.height;
    if (this.outputs === 1) this.kernel.fillOne(histograms, column, gathered, rows + 4 * from, to - from);
    else this.kernel.fillClasses(histograms, column, gathered, rows + 4 * from, to - from, this.outputs);
  }

  /** Where a feature's slots begin, in the numbered histogram of all features. */
  private offset(histogram: number, feature: number): number {
    return (4 * this.groups * histogram + feature) * GRADIENT_DOUBLES;
  }

  /** Builds a numbered histogram of all features. */
  fillAll(histogram: number, from: number, to: number): void {
    this.fillFrom(this.address.pairs, histogram, from, to);
    if (this.weightsAt > 0) this.fillFrom(this.address.weightPairs, histogram + this.weightsAt, from, to);
  }

  private fillFrom(pairs: number, histogram: number, from: number, to: number): void {
    const { histograms, words, gathered, totals, rows } = this.address;
    this.kernel.gather(gathered, totals, pairs, rows + 4 * from, to - from, false);
    this.kernel.fillAll(
      histograms + 8 * this.offset(histogram, 0),
      words,
      this.groups,
      this.height,
      gathered,
      rows + 4 * from,
      to - from,
    );
  }

  rowsInBin(histogram: number, feature: number, bin: number): number {
    return this.counts[2 * this.offset(histogram, feature) + 4 * SLOTS + bin];
  }

  /** The totals of a numbered histogram. */
  gradientOf(histogram: number): { curvature: number; residual: number } {
    const first = this.offset(histogram, 0);
    let curvature = 0;
    let residual = 0;
    for (let slot = first; slot < first + 2 * SLOTS; slot += 2) {
      curvature += this.histograms[slot];
      residual += this.histograms[slot + 1];
    }
    return { curvature, residual };
  }

  /** The total weight in a numbered histogram, if the workspace was given weights. */
  weightOf(histogram: number): number {
    return this.gradientOf(histogram + this.weightsAt).curvature;
  }

  /** The last bin on the left of a cut of this feature that beats the best so far, or -1. */
  improveCut(histogram: number, feature: number, missingLeft: boolean): number {
    return this.kernel.improveCut(
      this.address.histograms + 8 * this.offset(histogram, feature),
      this.address.histograms + 8 * this.offset(histogram + this.weightsAt, feature),
      this.search.byteOffset,
      missingLeft,
    );
  }

  subtract(histogram: number, part: number): void {
    this.subtractOne(histogram, part);
    if (this.weightsAt > 0) this.subtractOne(histogram + this.weightsAt, part + this.weightsAt);
  }

  private subtractOne(histogram: number, part: number): void {
    const { histograms } = this.address;
    this.kernel.subtract(
      histograms + 8 * this.offset(histogram, 0),
      histograms + 8 * this.offset(part, 0),
      4 * this.groups,
    );
  }
}

/** Packs the bins of four features into each word. */
function interleave(codes: Uint8Array, rows: number, words: Uint8Array): void {
  for (let feature = 0; feature * rows < codes.length; feature++) {
    const first = 4 * (feature >> 2) * rows + (feature & 3);
    for (let row = 0; row < rows; row++) words[first + 4 * row] = codes[feature * rows + row];
  }
}
