import { AfmlError } from '../errors/error.js';

/** Refuses times that are missing or go back, and returns the last one. `offset` rows came before, up to `before`. */
export function checkTimeOrder(
  time: Float64Array,
  rowName: 'Bar' | 'Tick',
  offset = 0,
  before = -Number.MAX_VALUE,
): number {
  // The unary plus keeps the value unboxed in the loop.
  let previous = +before;
  for (let row = 0; row < time.length; row++) {
    if (!(time[row] >= previous && time[row] < Infinity)) {
      const problem = Number.isFinite(time[row]) ? 'is earlier than the one before it' : 'has no time';
      throw new AfmlError('bad-input', `${rowName} ${offset + row} ${problem}`, {
        column: 'time',
        value: time[row],
        remedy: "Give each instrument's rows in order of time; equal times are fine",
      });
    }
    previous = time[row];
  }
  return previous;
}
