import { dot } from '@afml/core/linalg';

const MAX_ITERATIONS = 500;
/** The residual's squared length need only fall by this factor: the next Newton step mends what is left. */
const REDUCTION = 1e-3;

type Operator = (vector: Float64Array) => Float64Array;

/** Nearly solves A·x = b for a positive-definite A known only by its products and a rough inverse. */
export function conjugateGradient(times: Operator, roughInverse: Operator, b: Float64Array): Float64Array {
  const x = new Float64Array(b.length);
  const residual = b.slice();
  let direction = roughInverse(residual);
  let size = dot(residual, direction);
  const goal = REDUCTION * size;
  for (let iteration = 0; iteration < MAX_ITERATIONS && size > goal; iteration++) {
    const bent = times(direction);
    const step = size / dot(direction, bent);
    if (!(step > 0 && step < Infinity)) break;
    for (let i = 0; i < x.length; i++) {
      x[i] += step * direction[i];
      residual[i] -= step * bent[i];
    }
    const [next, previousSize, previous] = [roughInverse(residual), size, direction];
    size = dot(residual, next);
    direction = next.map((value, i) => value + (size / previousSize) * previous[i]);
  }
  return x;
}
