/** TensorFlow.js's backends, best first. */
export const BACKEND_NAMES = ['node-gpu', 'node', 'webgpu', 'webgl', 'wasm'] as const;

export type BackendName = (typeof BACKEND_NAMES)[number];
