import { dot } from '@afml/core/linalg';

const MAX_ITERATIONS = 500;

export type Operator = (vector: Float64Array) => Float64Array;

/**
 * Nearly solves A·x = b for a positive-definite A known only by its products and a rough inverse. `goalFor` turns the
 * residual's first squared length into the one to stop at. Undefined if rounding leaves it no step to take.
 */
export function conjugateGradient(
  times: Operator,
  roughInverse: Operator,
  b: Float64Array,
  goalFor: (size: number) => number,
): Float64Array | undefined {
  const x = new Float64Array(b.length);
  const residual = b.slice();
  const direction = roughInverse(residual);
  let size = dot(residual, direction);
  if (size === 0) return x;
  const goal = goalFor(size);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const bent = times(direction);
    const step = size / dot(direction, bent);
    if (!(step > 0 && step < Infinity)) return iteration > 0 ? x : undefined;
    for (let i = 0; i < x.length; i++) {
      x[i] += step * direction[i];
      residual[i] -= step * bent[i];
    }
    const next = roughInverse(residual);
    const previousSize = size;
    size = dot(residual, next);
    if (size <= goal) break;
    for (let i = 0; i < x.length; i++) direction[i] = next[i] + (size / previousSize) * direction[i];
  }
  return x;
}
