import { AfmlError } from '@afml/core';
import { createInstance, type Instance } from './instance.js';

/** The feature value that the library reads as missing. It throws on NaN. */
export const MISSING = -1;

export type Parameters = Record<string, string | number>;

/** The library throws strings without a message. Options and data are checked first, which leaves memory as the cause. */
function translatingErrors<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new AfmlError('limit', 'XGBoost stopped, most likely because it filled its 2 GB of memory', {
      plugin: '@afml/plugin-xgboost',
      remedy: 'Use fewer rows or features, or lower maxDepth, maxBin or nEstimators',
      cause,
    });
  }
}

function allocate(instance: Instance, bytes: number): number {
  const address = instance._malloc(bytes);
  if (address === 0) throw new RangeError(`Could not allocate ${bytes} bytes`);
  return address;
}

/** Data goes on the heap, because the library's own wrapper puts it on a stack of 5 MB. */
function copyIn(instance: Instance, values: Float32Array): number {
  const address = allocate(instance, values.byteLength);
  instance.HEAPF32.set(values, address / Float32Array.BYTES_PER_ELEMENT);
  return address;
}

interface Booster {
  addRound(): void;
  /** The model so far, in XGBoost's binary format. */
  save(): Uint8Array;
}

/** `features` holds one row after another. */
export function createBooster(features: Float32Array, labels: Float32Array, parameters: Parameters): Booster {
  const instance = createInstance();
  const model = translatingErrors(() => {
    const addresses = [copyIn(instance, features), copyIn(instance, labels)] as const;
    const created = instance._create_model(...addresses, labels.length, features.length / labels.length);
    for (const address of addresses) instance._free(address);
    for (const [name, value] of Object.entries(parameters)) {
      instance.ccall('set_param', null, ['number', 'string', 'string'], [created, name, String(value)]);
    }
    return created;
  });
  return {
    addRound: () => translatingErrors(() => instance._train_full_model(model, 1)),
    save: () =>
      translatingErrors(() => {
        const bytes = instance._save_model(model);
        const address = allocate(instance, bytes);
        instance._get_file_content(address, bytes);
        return instance.HEAPU8.slice(address, address + bytes);
      }),
  };
}
