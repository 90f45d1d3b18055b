import { kernelBytes } from '#kernel';
import { AfmlError } from '@afml/core';
import { type BinnedFeatures, SLOTS } from '../trees/binning.js';

/** Doubles in one feature's histogram: rows, curvature and residual for each slot. */
export const FEATURE_DOUBLES = 3 * SLOTS;
const PAGE_BYTES = 2 ** 16;
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;

interface KernelExports {
  memory: WebAssembly.Memory;
  fill(histogram: number, bins: number, features: number, pairs: number, rows: number, count: number): void;
  subtract(histogram: number, part: number, features: number): void;
}

let compiled: WebAssembly.Module | undefined;

/** Numbered gradient histograms over all features, built by a SIMD kernel. The arrays are views of its memory. */
export class HistogramKernel {
  /** Each row's curvature and residual, side by side. */
  readonly pairs: Float64Array;
  readonly rows: Int32Array;
  readonly histograms: Float64Array;
  private readonly codes: Uint8Array;
  private readonly features: number;
  private readonly doubles: number;
  private readonly kernel: KernelExports;

  constructor({ rows, features, codes }: BinnedFeatures, histograms: number) {
    this.features = features;
    this.doubles = 4 * Math.ceil(features / 4) * FEATURE_DOUBLES;
    const bytes = 8 * histograms * this.doubles + 20 * rows + codes.length + 4;
    if (bytes > MAX_BYTES) {
      throw new AfmlError(
        'limit',
        `Boosting ${rows} rows of ${features} features would need over 2 GB of histograms and bins.`,
        {
          remedy: 'Lower maxLeafNodes, or use fewer features or rows.',
        },
      );
    }
    compiled ??= new WebAssembly.Module(new Uint8Array(kernelBytes));
    this.kernel = new WebAssembly.Instance(compiled).exports as unknown as KernelExports;
    this.kernel.memory.grow(Math.ceil(bytes / PAGE_BYTES));
    const buffer = this.kernel.memory.buffer;
    this.histograms = new Float64Array(buffer, 0, histograms * this.doubles);
    this.pairs = new Float64Array(buffer, this.histograms.byteLength, 2 * rows);
    this.rows = new Int32Array(buffer, this.pairs.byteOffset + this.pairs.byteLength, rows);
    this.codes = new Uint8Array(buffer, this.rows.byteOffset + this.rows.byteLength, codes.length);
    this.codes.set(codes);
  }

  /** Where a feature's slots begin in `histograms`. */
  offset(histogram: number, feature: number): number {
    return histogram * this.doubles + feature * FEATURE_DOUBLES;
  }

  fill(histogram: number, from: number, to: number): void {
    const { kernel, codes, features, pairs, rows } = this;
    kernel.fill(
      8 * histogram * this.doubles,
      codes.byteOffset,
      features,
      pairs.byteOffset,
      rows.byteOffset + 4 * from,
      to - from,
    );
  }

  subtract(histogram: number, part: number): void {
    this.kernel.subtract(8 * histogram * this.doubles, 8 * part * this.doubles, this.features);
  }
}
