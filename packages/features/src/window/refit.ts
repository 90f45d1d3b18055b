import { emptyHistory, extend, type History } from './history.js';

export interface RefitState {
  histories: History[];
  rowsToNextFit: number;
  estimate: number;
}

export function refitState(inputs: number, window: number): RefitState {
  return { histories: Array.from({ length: inputs }, emptyHistory), rowsToNextFit: window, estimate: NaN };
}

/** For costly estimates: fits on the first full window, again every `refitEvery` rows, and holds the value between. */
export function refitOnWindows(
  state: RefitState,
  inputs: Float64Array[],
  { window, refitEvery }: { window: number; refitEvery: number },
  fit: (windows: Float64Array[]) => number,
): Float64Array {
  const joined = inputs.map((input, k) => extend(state.histories[k], input, window - 1));
  const estimates = new Float64Array(inputs[0].length);
  for (let i = 0; i < estimates.length; i++) {
    if (--state.rowsToNextFit === 0) {
      const end = joined[0].length - estimates.length + i + 1;
      state.estimate = fit(joined.map((values) => values.subarray(end - window, end)));
      state.rowsToNextFit = refitEvery;
    }
    estimates[i] = state.estimate;
  }
  return estimates;
}
