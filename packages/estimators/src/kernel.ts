import { kernelBytes } from '#kernel';
import { AfmlError } from '@afml/core';

const PAGE_BYTES = 2 ** 16;
const MAX_BYTES = 2 ** 31 - PAGE_BYTES;
/** A kernel's memory cannot shrink, so only one up to this size is kept for the next use. */
const MAX_KEPT_BYTES = 2 ** 25;

/** The functions of `assembly/`, which documents them. */
export interface Kernel {
  memory: WebAssembly.Memory;
  gather(gathered: number, totals: number, pairs: number, rows: number, count: number, weigh: boolean): void;
  partition(column: number, rows: number, count: number, scratch: number, rotation: number, lastLeft: number): number;
  fillOne(histogram: number, column: number, pairs: number, rows: number, count: number): void;
  fillClasses(histogram: number, column: number, pairs: number, rows: number, count: number, classes: number): void;
  fillAll(
    histogram: number,
    words: number,
    groups: number,
    height: number,
    pairs: number,
    rows: number,
    count: number,
  ): void;
  subtract(histogram: number, part: number, features: number): void;
  improveCut(histogram: number, weights: number, search: number, missingLeft: boolean): number;
  addLeafValues(
    sums: number,
    columns: number,
    stride: number,
    count: number,
    tests: number,
    lefts: number,
    thresholds: number,
    values: number,
    outputs: number,
    nodes: number,
    shift: number,
    leaves: number,
  ): void;
  combineColumns(
    series: number,
    design: number,
    panels: number,
    width: number,
    coefficients: number,
    count: number,
  ): void;
  projectOnColumns(sums: number, design: number, panels: number, width: number, series: number, count: number): void;
  addGramBand(
    band: number,
    design: number,
    panels: number,
    width: number,
    weights: number,
    from: number,
    to: number,
    scratch: number,
  ): void;
}

type ArrayType = Float64ArrayConstructor | Int32ArrayConstructor | Uint8ArrayConstructor;
type Layout = Record<string, readonly [type: ArrayType, length: number]>;
type Views<Arrays extends Layout> = { [Name in keyof Arrays]: Arrays[Name][0]['prototype'] };

let compiled: WebAssembly.Module | undefined;
let spare: Kernel | undefined;

const alignedBytes = ([type, length]: Layout[string]): number => 16 * Math.ceil((type.BYTES_PER_ELEMENT * length) / 16);

/** A kernel for one user, with the named arrays laid out in its memory. They hold whatever the last user left. */
export function borrowKernel<Arrays extends Layout>(layout: Arrays): Views<Arrays> & { kernel: Kernel } {
  const bytes = Object.values(layout).reduce((total, array) => total + alignedBytes(array), 0);
  if (bytes > MAX_BYTES) {
    throw new AfmlError(
      'limit',
      `This model would need ${Math.round(bytes / 1e6)} MB of working memory, over the limit of 2 GB`,
      {
        remedy: 'Use fewer rows, features or leaves',
      },
    );
  }
  compiled ??= new WebAssembly.Module(new Uint8Array(kernelBytes));
  const kernel = spare ?? (new WebAssembly.Instance(compiled).exports as unknown as Kernel);
  spare = undefined;
  const missing = bytes - kernel.memory.buffer.byteLength;
  if (missing > 0) kernel.memory.grow(Math.ceil(missing / PAGE_BYTES));

  const buffer = kernel.memory.buffer;
  const views: Record<string, unknown> = { kernel };
  let offset = 0;
  for (const [name, array] of Object.entries(layout)) {
    views[name] = new array[0](buffer, offset, array[1]);
    offset += alignedBytes(array);
  }
  return views as Views<Arrays> & { kernel: Kernel };
}

/** Spares the next of many small fits the cost of a new memory. A kernel that is never returned is simply collected. */
export function returnKernel(kernel: Kernel): void {
  if (kernel.memory.buffer.byteLength <= MAX_KEPT_BYTES) spare = kernel;
}
