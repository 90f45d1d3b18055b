import { bucketSort } from './bucket-sort.js';

/** Every feature has this many histogram slots; the last one holds missing values. */
export const SLOTS = 256;
export const MISSING_BIN = SLOTS - 1;

/** Quantiles of longer columns are taken from a sample of this size. */
const SAMPLE_ROWS = 8192;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const MAX_GRID_CELLS = 4096;

/** Features reduced to one byte a value. Bin `b` of feature `f` holds the values up to `edges[f * SLOTS + b]`. */
export interface BinnedFeatures {
  rows: number;
  features: number;
  /** Column-major. */
  codes: Uint8Array;
  edges: Float64Array;
  /** A typical value of each bin, laid out like `edges`. */
  centres: Float64Array;
}

/**
 * Bins each feature at its quantiles. A feature with at most `maxBins` distinct values keeps them all apart.
 * Rows of zero weight have no say in the edges.
 */
export function binFeatures(columns: readonly Float64Array[], weight: Float64Array, maxBins: number): BinnedFeatures {
  const rows = weight.length;
  const features = columns.length;
  const codes = new Uint8Array(rows * features);
  const edges = new Float64Array(features * SLOTS).fill(Number.MAX_VALUE);
  const centres = new Float64Array(features * SLOTS);
  const scratch = new Float64Array(rows);
  const grid = new Uint8Array(Math.min(MAX_GRID_CELLS, rows) + 2);
  columns.forEach((column, feature) => {
    const ownEdges = edges.subarray(feature * SLOTS, (feature + 1) * SLOTS);
    const ownCentres = centres.subarray(feature * SLOTS, (feature + 1) * SLOTS);
    let sorted = sortedSample(column, weight, Math.min(rows, SAMPLE_ROWS), scratch);
    // A sample can miss the rare values of a discrete feature, and those are often the point of it.
    if (rows > SAMPLE_ROWS && countDistinct(sorted) < maxBins) sorted = sortedSample(column, weight, rows, scratch);
    const edgeCount = placeEdges(sorted, maxBins, ownEdges, ownCentres);
    encode(column, ownEdges, edgeCount, grid, codes.subarray(feature * rows));
  });
  return { rows, features, codes, edges, centres };
}

/** A threshold midway across the gap that a node's rows leave between the last bin on the left and the first on the right. */
export function thresholdBetween({ edges }: BinnedFeatures, feature: number, bin: number, next: number): number {
  const base = feature * SLOTS;
  return next === MISSING_BIN ? Number.MAX_VALUE : midpoint(edges[base + bin], edges[base + next - 1]);
}

/** A value in `[low, high)`, or `low` when the two are equal. */
function midpoint(low: number, high: number): number {
  const middle = low / 2 + high / 2;
  return middle >= low && middle < high ? middle : low;
}

function sortedSample(column: Float64Array, weight: Float64Array, size: number, scratch: Float64Array): Float64Array {
  const rows = column.length;
  let kept = 0;
  for (let i = 0; i < size; i++) {
    // Golden-ratio steps cover the column evenly without locking on to a periodic feature.
    const turns = i * GOLDEN_RATIO;
    const row = size === rows ? i : Math.floor((turns - Math.floor(turns)) * rows);
    if (weight[row] > 0 && !Number.isNaN(column[row])) scratch[kept++] = column[row];
  }
  return bucketSort(scratch.subarray(0, kept));
}

function countDistinct(sorted: Float64Array): number {
  let distinct = Math.min(1, sorted.length);
  for (let i = 1; i < sorted.length; i++) if (sorted[i] !== sorted[i - 1]) distinct++;
  return distinct;
}

/** Shares the remaining rows equally among the remaining bins, so a heavily tied value costs one bin only. */
function placeEdges(sorted: Float64Array, maxBins: number, edges: Float64Array, centres: Float64Array): number {
  const size = sorted.length;
  let distinctLeft = countDistinct(sorted);
  let count = 0;
  let binStart = 0;
  let share = size / maxBins;
  for (let i = 1; i < size && count < maxBins - 1; i++) {
    if (sorted[i] === sorted[i - 1]) continue;
    distinctLeft--;
    const nextValueFillsABin = sorted[i] === sorted[Math.min(size - 1, i + Math.ceil(share))];
    if (i - binStart >= share || distinctLeft < maxBins - count || nextValueFillsABin) {
      centres[count] = sorted[(binStart + i - 1) >> 1];
      edges[count++] = midpoint(sorted[i - 1], sorted[i]);
      binStart = i;
      share = (size - i) / (maxBins - count);
    }
  }
  if (size > 0) centres[count] = sorted[(binStart + size - 1) >> 1];
  return count;
}

/** A uniform grid narrows each search to the few edges in one cell. */
function encode(
  column: Float64Array,
  edges: Float64Array,
  edgeCount: number,
  grid: Uint8Array,
  codes: Uint8Array,
): void {
  const lastCell = grid.length - 2;
  const origin = edges[0];
  const scale = edgeCount > 1 ? lastCell / (edges[edgeCount - 1] - origin) : 0;
  grid.fill(0);
  for (let edge = 0; edge < edgeCount; edge++) grid[cellOf(edges[edge], origin, scale, lastCell) + 1]++;
  for (let cell = 1; cell < grid.length; cell++) grid[cell] += grid[cell - 1];

  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    const cell = cellOf(value, origin, scale, lastCell);
    let low = grid[cell];
    let high = grid[cell + 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (value > edges[middle]) low = middle + 1;
      else high = middle;
    }
    codes[row] = Number.isNaN(value) ? MISSING_BIN : low + +(value > edges[low]);
  }
}

function cellOf(value: number, origin: number, scale: number, lastCell: number): number {
  const position = (value - origin) * scale;
  return position > 0 ? (position < lastCell ? position | 0 : lastCell) : 0;
}
