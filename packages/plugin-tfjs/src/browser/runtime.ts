import manifest from '../../package.json' with { type: 'json' };
import { type Runtime, select } from '../devices/runtime.js';

export const runtime: Runtime = {
  loadCore: () => import('@tensorflow/tfjs-core'),
  starters: {
    async webgpu(tf) {
      if (!(await navigator.gpu?.requestAdapter())) throw new Error('this browser offers no WebGPU adapter');
      await import('@tensorflow/tfjs-backend-webgpu');
      await select(tf, 'webgpu');
    },
    async webgl(tf) {
      await import('@tensorflow/tfjs-backend-webgl');
      // Without float32 textures it would work in 16 bits.
      if (!tf.env().getBool('WEBGL_RENDER_FLOAT32_CAPABLE')) throw new Error('this browser has no float32 WebGL');
      await select(tf, 'webgl');
    },
    async wasm(tf) {
      const { setWasmPaths } = await import('@tensorflow/tfjs-backend-wasm');
      // The threaded build starts its workers from its own source text, which does not survive a minifier.
      tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
      // A bundler copies a file that is named in this way. Of the three builds, only this one is then asked for.
      const { href } = new URL('@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm', import.meta.url);
      setWasmPaths({
        'tfjs-backend-wasm.wasm': href,
        'tfjs-backend-wasm-simd.wasm': href,
        'tfjs-backend-wasm-threaded-simd.wasm': href,
      });
      await select(tf, 'wasm');
    },
  },
};

export const { version } = manifest;
