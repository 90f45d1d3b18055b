/*
 * Every rolling statistic in this folder cuts its stream into blocks of one window. A window is then the end of the
 * previous block plus the start of the current one, and nothing is ever subtracted. So there is no drift, an outlier
 * leaves no trace once it is out of the window, any chunking gives the same bits, and a value costs O(1) on average.
 * Leading NaN values are passed over.
 */

export interface BlockState {
  /** Before `at`, the current block's values; from `at` on, totals of the previous block from there to its end. */
  slots: Float64Array;
  at: number;
  head: number;
}

/** Until a block is complete the slots hold NaN, which makes the warm-up. The last slot is the total of nothing. */
function blockState(window: number, nothing: number): BlockState {
  const slots = new Float64Array(window + 1).fill(NaN);
  slots[window] = nothing;
  return { slots, at: 0, head: nothing };
}

export function sumState(window: number): BlockState {
  return blockState(window, 0);
}

export function windowSum(state: BlockState, values: Float64Array): Float64Array {
  const { slots } = state;
  const window = slots.length - 1;
  const sums = new Float64Array(values.length);
  let { at, head } = state;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) {
      sums[i] = NaN;
      continue;
    }
    head += value;
    slots[at++] = value;
    sums[i] = head + slots[at];
    if (at === window) {
      for (let j = window - 2; j > 0; j--) slots[j] += slots[j + 1];
      at = head = 0;
    }
  }
  state.at = at;
  state.head = head;
  return sums;
}

export function maximumState(window: number): BlockState {
  return blockState(window, -Infinity);
}

/** The largest of `sign` times each value, so −1 gives the negated minimum. */
export function windowMaximum(state: BlockState, values: Float64Array, sign: 1 | -1): Float64Array {
  const { slots } = state;
  const window = slots.length - 1;
  const maxima = new Float64Array(values.length);
  let { at, head } = state;
  for (let i = 0; i < values.length; i++) {
    const value = sign * values[i];
    if (Number.isNaN(value)) {
      maxima[i] = NaN;
      continue;
    }
    head = Math.max(head, value);
    slots[at++] = value;
    maxima[i] = Math.max(head, slots[at]);
    if (at === window) {
      for (let j = window - 2; j > 0; j--) slots[j] = Math.max(slots[j], slots[j + 1]);
      at = 0;
      head = -Infinity;
    }
  }
  state.at = at;
  state.head = head;
  return maxima;
}
