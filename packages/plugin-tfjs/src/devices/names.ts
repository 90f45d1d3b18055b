/** TensorFlow.js's backends, best first. */
export const BACKEND_NAMES = ['node-gpu', 'node', 'webgpu', 'webgl', 'wasm'] as const;

export type BackendName = (typeof BACKEND_NAMES)[number];

/** Training reads tensors synchronously, which WebGPU can only imitate by drawing them on a canvas. */
export const TRAINING_BACKENDS = BACKEND_NAMES.filter((name) => name !== 'webgpu');
