export type { TensorBackend } from './backend.js';
export { float64Backend, tasks } from './float64-backend.js';
export { simulatePaths, simulatePathsAsync, type PathOptions } from './paths.js';
export { gram, products, runProgram, runProgramSync, type TensorOptions, type TensorProgram } from './program.js';
