import { runTasks } from '../executor/run-tasks.js';
import { defineTask, type Task } from '../executor/task.js';
import type { TensorBackend } from './backend.js';
import { assemble, computeTile, tilesOf, toOperands } from './kernel.js';

const MULTIPLY_ADDS_PER_MS = 8e6;

export const productTileTask = defineTask({ id: 'product-tile', module: import.meta.url, run: computeTile });

/** What a browser or cluster worker lists in order to serve the default backend. */
export const tasks: readonly Task[] = [productTileTask];

/** The default backend: float64 on a WebAssembly SIMD kernel, with large products shared out over the executor. */
export const float64Backend: TensorBackend = {
  name: 'wasm-float64',
  precision: 'float64',
  async products(left, right, run = {}) {
    const operands = toOperands(left, right);
    // Largest first, so that the workers finish together.
    const tiles = tilesOf(operands).sort((a, b) => b.rows * b.columns - a.rows * a.columns);
    const work = tiles.reduce((sum, tile) => sum + tile.rows * tile.columns * left[0].length, 0);
    const job = { shared: operands, inputs: tiles, estimatedMs: work / MULTIPLY_ADDS_PER_MS };
    const values = await runTasks(productTileTask, job, run);
    return assemble(operands, tiles, (_, index) => values[index]);
  },
};
