import { type RunOptions, throwIfCancelled } from '@afml/core';
import { type Vectors, zeroMatrix } from '@afml/core/linalg';
import type { Tensor2D } from '@tensorflow/tfjs-core';
import type { Device } from '../devices/device.js';
import { addTile, mirror, type Range, ranges, toBlock } from './blocks.js';

/** Longer vectors are multiplied in stretches that are added in float64, so the error does not grow with their length. */
const MOST_TERMS = 4096;
/** Vectors on each side of one product. Smaller tiles skip more of a symmetric result, but run less efficiently. */
const MOST_VECTORS = 512;

interface Operand extends Range {
  tensor: Tensor2D;
  scales: Float64Array;
}

function upload(device: Device, vectors: Vectors, which: Range, terms: Range): Operand {
  const { values, scales } = toBlock(vectors, which, terms);
  return { ...which, scales, tensor: device.run(() => device.tf.tensor2d(values, [which.count, terms.count])) };
}

async function addProducts(device: Device, result: Float64Array[], left: Operand, right: Operand): Promise<void> {
  const tile = device.run(() => device.multiply(left.tensor, right.tensor, 'second'));
  try {
    const rows = result.slice(left.from, left.from + left.count);
    addTile(rows, right.from, await tile.data<'float32'>(), left.scales, right.scales);
  } finally {
    tile.dispose();
  }
}

/** L·Rᵀ in tiles, of which a symmetric result needs only the lower ones. */
export async function products(
  device: Device,
  left: Vectors,
  right: Vectors,
  { signal, onProgress }: RunOptions = {},
): Promise<Float64Array[]> {
  const symmetric = left === right;
  const result = zeroMatrix(left.length, right.length);
  const stretches = ranges(left[0].length, MOST_TERMS);
  const bands = ranges(left.length, MOST_VECTORS);
  let done = 0;
  for (const terms of stretches) {
    const held: Operand[] = [];
    try {
      if (!symmetric)
        for (const which of ranges(right.length, MOST_VECTORS)) held.push(upload(device, right, which, terms));
      for (const which of bands) {
        // Most backends hold the thread, and an abort can only arrive while it is free.
        if (signal) await new Promise((resume) => setTimeout(resume));
        throwIfCancelled(signal);
        const band = upload(device, left, which, terms);
        const partners = symmetric ? [...held, band] : [...held];
        held.push(band);
        for (const partner of partners) await addProducts(device, result, band, partner);
        if (!symmetric) held.pop()?.tensor.dispose();
        onProgress?.({ done: ++done, total: stretches.length * bands.length });
      }
    } finally {
      for (const { tensor } of held) tensor.dispose();
    }
  }
  if (symmetric) mirror(result);
  return result;
}
