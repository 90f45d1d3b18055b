import { type RunOptions, takingTurns } from '@afml/core';
import { type Vectors, zeroMatrix } from '@afml/core/linalg';
import type { Tensor2D } from '@tensorflow/tfjs-core';
import type { Device } from '../devices/device.js';
import { type Band, mirror, placeTile, type Range, ranges, toBlock } from './blocks.js';

/** Longer vectors are multiplied in stretches that are added in float64, so the error does not grow with their length. */
const MOST_TERMS = 4096;
/** From 2,000 terms TensorFlow.js's WebGPU kernel splits the sum: it then misreads a transposed operand, and adds in no fixed order. */
const MOST_WEBGPU_TERMS = 1999;
/** Vectors on each side of one product. Smaller tiles skip more of a symmetric result, but run less efficiently. */
const MOST_VECTORS = 512;

interface Operand extends Band {
  tensor: Tensor2D;
}

function upload(device: Device, vectors: Vectors, which: Range, terms: Range): Operand {
  const { values, scales } = toBlock(vectors, which, terms);
  return { ...which, scales, tensor: device.run(() => device.tf.tensor2d(values, [which.count, terms.count])) };
}

interface Target {
  result: Float64Array[];
  symmetric: boolean;
  /** Whether an earlier stretch has already written to it. */
  adding: boolean;
}

async function multiplyBands(
  device: Device,
  left: Operand,
  right: Operand,
  { result, symmetric, adding }: Target,
): Promise<void> {
  const tiles = device.run(() => {
    const tile = device.multiply(left.tensor, right.tensor, 'second');
    return symmetric && left !== right ? [tile, device.tf.transpose(tile)] : [tile];
  });
  try {
    const [tile, transposed] = await Promise.all(tiles.map((tensor) => tensor.data<'float32'>()));
    if (left === right) mirror(tile, left.count);
    placeTile(result, tile, left, right, adding);
    if (transposed) placeTile(result, transposed, right, left, adding);
  } finally {
    device.tf.dispose(tiles);
  }
}

/** L·Rᵀ in tiles, of which a symmetric result multiplies only the lower ones. */
export async function products(
  device: Device,
  left: Vectors,
  right: Vectors,
  { signal, onProgress }: RunOptions = {},
): Promise<Float64Array[]> {
  const symmetric = left === right;
  const result = zeroMatrix(left.length, right.length);
  const stretches = ranges(left[0].length, device.name === 'webgpu' ? MOST_WEBGPU_TERMS : MOST_TERMS);
  const bands = ranges(left.length, MOST_VECTORS);
  const pause = takingTurns(signal);
  let done = 0;
  for (const terms of stretches) {
    const held: Operand[] = [];
    try {
      if (!symmetric)
        for (const which of ranges(right.length, MOST_VECTORS)) held.push(upload(device, right, which, terms));
      for (const which of bands) {
        await pause();
        const band = upload(device, left, which, terms);
        const partners = symmetric ? [...held, band] : [...held];
        held.push(band);
        for (const partner of partners)
          await multiplyBands(device, band, partner, { result, symmetric, adding: terms.from > 0 });
        if (!symmetric) held.pop()?.tensor.dispose();
        onProgress?.({ done: ++done, total: stretches.length * bands.length });
      }
    } finally {
      for (const { tensor } of held) tensor.dispose();
    }
  }
  return result;
}
