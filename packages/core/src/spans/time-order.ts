import type { Numbers } from '../columns/arrays.js';

/** The rows from the earliest time to the latest. Equal times keep their input order. */
export function timeOrder(times: Numbers): Int32Array {
  const order = new Int32Array(times.length);
  let sorted = true;
  for (let row = 0; row < order.length; row++) {
    order[row] = row;
    if (row > 0 && times[row] < times[row - 1]) sorted = false;
  }
  return sorted ? order : Int32Array.from(Array.from(order).sort((a, b) => times[a] - times[b]));
}
