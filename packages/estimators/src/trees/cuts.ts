import { type BinnedFeatures, MISSING_BIN, SLOTS, thresholdBetween } from './binning.js';
import { drainBits } from './bit-set.js';
import type { Split } from './tree.js';

const NONE_MISSING = 0;
const MISSING_LEFT = 1;
const MISSING_RIGHT = 2;
/** A side lighter than this share of its node cannot be told from rounding error. */
const LIGHTEST_SHARE = 1e-12;

/**
 * The allowed ways to cut one node, with the totals on the left of each; a criterion then picks one.
 * They are read from histograms whose slots hold a row count, a weight, and one weighted sum per output.
 */
export class Cuts {
  size = 0;
  readonly leftWeight: Float64Array;
  readonly leftSums: Float64Array;
  /** The gain of the cut that a criterion last chose. */
  gain = 0;
  nodeWeight = 0;
  readonly nodeSums: Float64Array;
  /** The non-empty bins, in order, of the feature about to be added. */
  readonly occupied = new Int32Array(SLOTS);

  /** A bit for each bin; all clear between calls. */
  private readonly seen = new Int32Array(SLOTS / 32);
  private nodeRows = 0;
  private minRows = 1;
  private minWeight = 0;
  private readonly feature: Int32Array;
  /** The bin before the cut, the bin after it and the side for missing values, a byte each. */
  private readonly place: Int32Array;
  private readonly running: Float64Array;

  constructor(
    private readonly binned: BinnedFeatures,
    maxFeatures: number,
    readonly outputs: number,
  ) {
    const capacity = maxFeatures * 2 * Math.min(SLOTS, binned.rows);
    this.leftWeight = new Float64Array(capacity);
    this.leftSums = new Float64Array(capacity * outputs);
    this.feature = new Int32Array(capacity);
    this.place = new Int32Array(capacity);
    this.nodeSums = new Float64Array(outputs);
    this.running = new Float64Array(outputs);
  }

  /** Begins a node. The caller fills `nodeSums`. */
  reset(rows: number, weight: number, minRows: number, minWeight: number): void {
    this.size = 0;
    this.nodeRows = rows;
    this.nodeWeight = weight;
    this.minRows = minRows;
    this.minWeight = Math.max(minWeight * (1 - LIGHTEST_SHARE), weight * LIGHTEST_SHARE);
  }

  /** Fills `occupied` from a histogram, and returns how many bins that is. */
  findOccupied(histogram: Float64Array): number {
    const stride = 2 + this.outputs;
    for (let word = 0, slot = 0; word < this.seen.length; word++) {
      let bits = 0;
      for (let bit = 0; bit < 32; bit++, slot += stride) bits |= +(histogram[slot] > 0) << bit;
      this.seen[word] = bits;
    }
    return drainBits(this.seen, this.occupied);
  }

  /** The same from the node's rows, which is quicker when they are few. */
  findOccupiedByRows(feature: number, rows: Int32Array, from: number, to: number): number {
    const { seen, binned } = this;
    const column = Math.imul(feature, binned.rows);
    for (let i = from; i < to; i++) {
      const bin = binned.codes[column + rows[i]];
      seen[bin >> 5] |= 1 << (bin & 31);
    }
    return drainBits(this.seen, this.occupied);
  }

  /** Adds the cuts after occupied bins `first` to `last`, with missing values tried on both sides. */
  add(feature: number, histogram: Float64Array, bins: number, first: number, last: number): void {
    if (this.occupied[bins - 1] !== MISSING_BIN) {
      this.scan(feature, histogram, first, last, NONE_MISSING);
    } else {
      this.scan(feature, histogram, first, last, MISSING_RIGHT);
      this.scan(feature, histogram, first, Math.min(last, bins - 3), MISSING_LEFT);
    }
  }

  toSplit(cut: number): Split {
    const feature = this.feature[cut];
    const place = this.place[cut];
    const bin = place & 0xff;
    const next = (place >> 8) & 0xff;
    const side = place >> 16;
    const threshold = thresholdBetween(this.binned, feature, bin, next);
    const missingLeft = side === NONE_MISSING ? undefined : side === MISSING_LEFT;
    return { feature, bin, threshold, missingLeft, gain: this.gain };
  }

  private scan(feature: number, histogram: Float64Array, first: number, last: number, side: number): void {
    const { occupied, outputs, running, leftWeight, leftSums, place, minRows, minWeight } = this;
    const stride = 2 + outputs;
    const maxRows = this.nodeRows - minRows;
    const maxWeight = this.nodeWeight - minWeight;
    const missing = MISSING_BIN * stride;
    const share = side === MISSING_LEFT ? 1 : 0;
    let rows = share * histogram[missing];
    let weight = share * histogram[missing + 1];
    // The first output stays in a register: only problems of three or more classes have others.
    let sum = share * histogram[missing + 2];
    for (let k = 1; k < outputs; k++) running[k] = share * histogram[missing + 2 + k];

    let size = this.size;
    for (let j = 0; j <= last; j++) {
      const bin = occupied[j];
      const slot = bin * stride;
      rows += histogram[slot];
      weight += histogram[slot + 1];
      sum += histogram[slot + 2];
      for (let k = 1; k < outputs; k++) running[k] += histogram[slot + 2 + k];
      if (rows < minRows || weight < minWeight || j < first) continue;
      if (rows > maxRows || weight > maxWeight) break;
      leftWeight[size] = weight;
      leftSums[size * outputs] = sum;
      for (let k = 1; k < outputs; k++) leftSums[size * outputs + k] = running[k];
      this.feature[size] = feature;
      place[size++] = bin | (occupied[j + 1] << 8) | (side << 16);
    }
    this.size = size;
  }
}
