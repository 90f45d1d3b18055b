export interface WilderState {
  count: number;
  average: number;
}

export function wilderState(): WilderState {
  return { count: 0, average: 0 };
}

/** Wilder's average: the plain mean of the first `window` values, then smoothing by 1/window. NaN until then. */
export function wilderUpdate(state: WilderState, value: number, window: number): number {
  if (state.count < window) state.count++;
  state.average += (value - state.average) / state.count;
  return state.count < window ? NaN : state.average;
}

/** After this many windows a value's weight is under 1e-9. */
export const WILDER_MEMORY = 21;
