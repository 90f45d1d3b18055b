import { AsyncLocalStorage } from 'node:async_hooks';
import { createRequire } from 'node:module';
import util from 'node:util';
import { type Runtime, select, type Tf } from '../devices/runtime.js';

// These silence the native library's banner and pick its faster product. They are set on import, because only the main
// thread's variables reach native code.
process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';

const require = createRequire(import.meta.url);

export const { version } = require('../../package.json') as { version: string };

/** Both native packages register under this name, so a process can hold only one of them. */
const NATIVE = 'tensorflow';

function requireNative(name: string): void {
  try {
    require.resolve(name);
  } catch (cause) {
    throw new Error(`${name} is not installed`, { cause });
  }
  // The packages call these, which Node 22 warns of and Node 24 has in part removed.
  Object.assign(util, {
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    isArray: Array.isArray,
  });
  require(name);
}

const usesGpu = (tf: Tf): boolean =>
  (tf.findBackend(NATIVE) as { isUsingGpuDevice?: boolean }).isUsingGpuDevice === true;

/** Runs `work`, then removes the process listeners that it added, and none that other code added meanwhile. */
async function withoutListeners(work: () => Promise<void>): Promise<void> {
  const inWork = new AsyncLocalStorage<true>();
  const added: [string, () => void][] = [];
  const record = (event: string, listener: () => void): void => {
    if (inWork.getStore()) added.push([event, listener]);
  };
  process.on('newListener', record);
  try {
    await inWork.run(true, work);
  } finally {
    inWork.disable();
    process.off('newListener', record);
    for (const [event, listener] of added) process.off(event, listener);
  }
}

export const runtime: Runtime = {
  loadCore: async () => require('@tensorflow/tfjs-core') as Tf,
  starters: {
    async 'node-gpu'(tf) {
      if (!tf.findBackendFactory(NATIVE)) requireNative('@tensorflow/tfjs-node-gpu');
      await select(tf, NATIVE);
      if (!usesGpu(tf)) throw new Error('the TensorFlow library that is loaded found no GPU');
    },
    async node(tf) {
      if (!tf.findBackendFactory(NATIVE)) requireNative('@tensorflow/tfjs-node');
      await select(tf, NATIVE);
      if (usesGpu(tf)) throw new Error('this process has already loaded the GPU package');
    },
    async wasm(tf) {
      require('@tensorflow/tfjs-backend-wasm');
      // Emscripten installs handlers for uncaught exceptions and unhandled rejections.
      await withoutListeners(() => select(tf, 'wasm'));
    },
  },
};
