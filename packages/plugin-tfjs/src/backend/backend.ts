import { type Note, parseOptions, type TensorBackend } from '@afml/core';
import { z } from 'zod';
import { BACKEND_NAMES, type BackendName } from '../devices/names.js';
import { openDevice } from '../devices/open.js';
import { products } from './products.js';

const schema = z.strictObject({ backend: z.enum(['auto', ...BACKEND_NAMES]).default('auto') });

export interface TfjsBackend extends TensorBackend {
  readonly name: `tfjs-${BackendName}`;
  /** Why each better backend was not taken. */
  readonly passedOver: readonly Note[];
}

/**
 * A float32 `TensorBackend` on TensorFlow.js: the best one installed, or the one named. Its `name` says which. A named
 * one that cannot start is an error, never a fallback.
 *
 * @example await covarianceAsync(columns, { backend: await tfjsBackend() });
 */
export async function tfjsBackend(options?: z.input<typeof schema>): Promise<TfjsBackend> {
  const { device, passedOver } = await openDevice(parseOptions(schema, options, 'tfjsBackend').backend);
  return {
    name: `tfjs-${device.name}`,
    precision: 'float32',
    passedOver,
    products: (left, right, run) => products(device, left, right, run),
  };
}
