export interface DelayState {
  ring: Float64Array;
  at: number;
}

export function delayState(lag: number): DelayState {
  return { ring: new Float64Array(lag).fill(NaN), at: 0 };
}

/** Each position's value of `lag` steps earlier; NaN before there is one. */
export function delay(state: DelayState, values: Float64Array): Float64Array {
  const { ring } = state;
  const earlier = new Float64Array(values.length);
  let { at } = state;
  for (let i = 0; i < values.length; i++) {
    earlier[i] = ring[at];
    ring[at] = values[i];
    if (++at === ring.length) at = 0;
  }
  state.at = at;
  return earlier;
}

/** Each value less the one `lag` steps earlier. */
export function difference(state: DelayState, values: Float64Array): Float64Array {
  const changes = delay(state, values);
  for (let i = 0; i < values.length; i++) changes[i] = values[i] - changes[i];
  return changes;
}
