import { sum } from '@afml/core/stats';
import { forwardFft, inverseFft } from './fft.js';

/** The cost of one point in one radix-2 level of a transform, in multiply-adds of the direct loop. */
const FFT_COST = 1.2;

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

/** Copies a block into the real (0) or imaginary (1) parts, less its first value, so rounding scales with the moves. */
function loadBlock(z: Float64Array, part: number, block: Float64Array): void {
  const origin = block[0];
  for (let j = 0; j < block.length; j++) z[2 * j + part] = block[j] - origin;
  for (let k = 2 * block.length + part; k < z.length; k += 2) z[k] = 0;
}

function storeBlock(z: Float64Array, first: number, level: number, block: Float64Array): void {
  for (let j = 0; j < block.length; j++) block[j] = z[first + 2 * j] + level;
}

function multiply(z: Float64Array, spectrum: Float64Array): void {
  for (let k = 0; k < z.length; k += 2) {
    const re = z[k];
    const im = z[k + 1];
    z[k] = re * spectrum[k] - im * spectrum[k + 1];
    z[k + 1] = re * spectrum[k + 1] + im * spectrum[k];
  }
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

/** Overlap-save. The weights are real, so each complex transform carries two blocks. */
function convolveByFft(values: Float64Array, weights: Float64Array, result: Float64Array, size: number): void {
  const spectrum = new Float64Array(2 * size);
  for (let k = 0; k < weights.length; k++) spectrum[2 * k] = weights[k] / size;
  forwardFft(spectrum);
  const weightSum = sum(weights);
  const stride = size - weights.length + 1;
  const z = new Float64Array(2 * size);
  for (let start = 0; start < result.length; start += 2 * stride) {
    const starts = [start, start + stride];
    starts.forEach((from, part) => loadBlock(z, part, values.subarray(from, from + size)));
    forwardFft(z);
    multiply(z, spectrum);
    inverseFft(z);
    starts.forEach((from, part) =>
      storeBlock(z, 2 * (weights.length - 1) + part, values[from] * weightSum, result.subarray(from, from + stride)),
    );
  }
  levelFlatStretches(values, weights, result);
}

/** Fills `result` with the weighted sum of each full window of `values`. `weights[0]` goes with the newest value. */
export function convolve(values: Float64Array, weights: Float64Array, result: Float64Array): void {
  let bestSize = 0;
  let bestCost = result.length * weights.length;
  for (let size = 256; size < 32 * weights.length; size *= 4) {
    if (size < weights.length) continue;
    const transforms = 1 + 2 * Math.ceil(result.length / (2 * (size - weights.length + 1)));
    const cost = FFT_COST * transforms * size * Math.log2(size);
    if (cost < bestCost) [bestSize, bestCost] = [size, cost];
  }
  if (bestSize === 0) convolveDirectly(values, weights, result);
  else convolveByFft(values, weights, result, bestSize);
}
