import { sum } from '@afml/core/stats';
import { circularFilter, LARGEST_SIZE, SIGNALS } from './fft.js';

/** The cost of one point in one radix-2 level of a transform, in multiply-adds of the direct loop. */
const FFT_COST = 1;

function convolveDirectly(values: Float64Array, weights: Float64Array, result: Float64Array): void {
  const width = weights.length;
  for (let i = 0; i < result.length; i++) {
    const newest = i + width - 1;
    let even = 0;
    let odd = 0;
    let k = 0;
    for (; k + 1 < width; k += 2) {
      even += weights[k] * values[newest - k];
      odd += weights[k + 1] * values[newest - k - 1];
    }
    result[i] = even + odd + (k < width ? weights[k] * values[i] : 0);
  }
}

/** Copies a block into one signal, less its first value, so that rounding scales with the moves and not the level. */
function loadBlock(points: Float64Array, signal: number, block: Float64Array): void {
  const origin = block[0];
  const step = SIGNALS;
  let k = signal;
  for (let j = 0; j < block.length; j++, k += step) points[k] = block[j] - origin;
  for (; k < points.length; k += step) points[k] = 0;
}

function storeBlock(points: Float64Array, first: number, level: number, block: Float64Array): void {
  for (let j = 0, k = first, step = SIGNALS; j < block.length; j++, k += step) block[j] = points[k] + level;
}

/** Rounding noise on a flat stretch would look like movement to a z-score or a rule downstream. */
function levelFlatStretches(values: Float64Array, weights: Float64Array, result: Float64Array): void {
  const width = weights.length;
  for (let from = 0; from < result.length;) {
    // Searching backwards from the window's end lets a moving series skip a whole window at a time.
    let first = from + width - 1;
    while (first > from && values[first - 1] === values[first]) first--;
    if (first > from) {
      from = first;
      continue;
    }
    let end = from + width;
    while (end < values.length && values[end] === values[from]) end++;
    convolveDirectly(values.subarray(from), weights, result.subarray(from, from + 1));
    result.fill(result[from], from, end - width + 1);
    from = end;
  }
}

/** Overlap-save, several blocks at a time. */
function convolveByFft(values: Float64Array, weights: Float64Array, result: Float64Array, size: number): void {
  const { points, run } = circularFilter(weights, size);
  const weightSum = sum(weights);
  const stride = size - weights.length + 1;
  for (let start = 0; start < result.length; start += SIGNALS * stride) {
    const starts = Array.from({ length: SIGNALS }, (_, signal) => start + signal * stride);
    starts.forEach((from, signal) => loadBlock(points, signal, values.subarray(from, from + size)));
    run();
    starts.forEach((from, signal) =>
      storeBlock(
        points,
        SIGNALS * (weights.length - 1) + signal,
        values[from] * weightSum,
        result.subarray(from, from + stride),
      ),
    );
  }
  levelFlatStretches(values, weights, result);
}

/** Fills `result` with the weighted sum of each full window of `values`. `weights[0]` goes with the newest value. */
export function convolve(values: Float64Array, weights: Float64Array, result: Float64Array): void {
  let bestSize = 0;
  let bestCost = result.length * weights.length;
  for (let size = 256; size < 32 * weights.length && size <= LARGEST_SIZE; size *= 4) {
    if (size < weights.length) continue;
    const transforms = 1 + 2 * Math.ceil(result.length / (SIGNALS * (size - weights.length + 1)));
    const cost = FFT_COST * transforms * size * Math.log2(size);
    if (cost < bestCost) [bestSize, bestCost] = [size, cost];
  }
  if (bestSize === 0) convolveDirectly(values, weights, result);
  else convolveByFft(values, weights, result, bestSize);
}
