import { sumState, windowSum, type BlockState } from './blocks.js';

export interface ShareState {
  part: BlockState;
  whole: BlockState;
}

export function shareState(window: number): ShareState {
  return { part: sumState(window), whole: sumState(window) };
}

/** One rolling sum over another; 0 where the whole is 0. */
export function windowShare(state: ShareState, part: Float64Array, whole: Float64Array): Float64Array {
  const shares = windowSum(state.part, part);
  const totals = windowSum(state.whole, whole);
  for (let i = 0; i < shares.length; i++) shares[i] = totals[i] === 0 ? 0 : shares[i] / totals[i];
  return shares;
}
