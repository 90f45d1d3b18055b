import type { RunOptions } from '../executor/task.js';
import type { Vectors } from '../linalg/matrix.js';

/**
 * Where large dense products run. Covariance, correlation, the distance of distances, PCA and Monte Carlo paths all
 * reduce to its one operation; centring, scaling and random draws stay in float64 on the caller's side.
 */
export interface TensorBackend {
  /** What is doing the work, for reports: `wasm-float64`, `tfjs-node`, … */
  readonly name: string;
  readonly precision: 'float32' | 'float64';
  /**
   * L·Rᵀ by rows: `result[i][j]` is the dot product of `left[i]` and `right[j]`. All vectors have one length, and there
   * is at least one on each side. The inputs must stay unchanged, and the caller owns the result. When `right` is the
   * same array as `left`, the result must be exactly symmetric. `run.signal` cancels.
   */
  products(left: Vectors, right: Vectors, run?: RunOptions): Promise<Float64Array[]>;
}
