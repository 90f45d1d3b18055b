import { AfmlError, throwIfCancelled } from '../errors/error.js';
import type { RunOptions } from '../executor/task.js';
import { checkLengths, checkSize, zeroMatrix, type Vectors } from '../linalg/matrix.js';
import type { TensorBackend } from './backend.js';
import { float64Backend } from './float64-backend.js';
import { productsSync } from './kernel.js';

export interface TensorOptions extends RunOptions {
  /** Default: {@link float64Backend}. */
  readonly backend?: TensorBackend;
}

/**
 * A computation that pauses whenever it needs a dense product. Written once, as a generator that uses `yield*` on
 * {@link products} and {@link gram}, it runs both synchronously in `fit` and on any asynchronous backend.
 */
export type TensorProgram<Result> = Generator<{ left: Vectors; right: Vectors }, Result, Float64Array[]>;

/** The dot product of each vector of `left` with each of `right`. */
export function* products(left: Vectors, right: Vectors): TensorProgram<Float64Array[]> {
  const length = left[0]?.length ?? 0;
  if (length === 0 || right.length === 0) return zeroMatrix(left.length, right.length);
  checkLengths(left, length, 'Matrix product');
  checkLengths(right, length, 'Matrix product');
  checkSize(left.length, right.length);
  return yield { left, right };
}

/** The dot product of each pair of vectors. */
export function gram(vectors: Vectors): TensorProgram<Float64Array[]> {
  return products(vectors, vectors);
}

/** Runs a program in float64 on this thread. */
export function runProgramSync<Result>(program: TensorProgram<Result>): Result {
  let step = program.next();
  while (!step.done) step = program.next(productsSync(step.value.left, step.value.right));
  return step.value;
}

/** Runs a program with its products on a backend. */
export async function runProgram<Result>(program: TensorProgram<Result>, options: TensorOptions = {}): Promise<Result> {
  const { backend = float64Backend, executor, signal, onProgress, onNote } = options;
  let step = program.next();
  while (!step.done) {
    throwIfCancelled(signal);
    const { left, right } = step.value;
    const result = await backend.products(left, right, { executor, signal, onProgress, onNote });
    if (result.length !== left.length || result.some((row) => row.length !== right.length)) {
      throw new AfmlError('plugin', `Backend ${backend.name} did not return ${left.length} rows of ${right.length}.`, {
        remedy: 'products(left, right) must give one row per left vector and one column per right vector.',
        plugin: backend.name,
      });
    }
    step = program.next(result);
  }
  return step.value;
}
