/*
 * Rolling moments by the blocks of `blocks.ts`. Powers are taken about the current block's first value. That value is
 * inside every window it serves, so a large price level cancels exactly and a flat window has exactly no variance.
 */

const POWERS = 4;

export interface MomentsState {
  block: Float64Array;
  /** For each position, the four power sums of the previous block from there to its end. */
  tails: Float64Array;
  heads: Float64Array;
  at: number;
}

export function momentsState(window: number): MomentsState {
  const tails = new Float64Array(POWERS * (window + 1));
  return { block: new Float64Array(window).fill(NaN), tails, heads: new Float64Array(POWERS), at: 0 };
}

function beginBlock({ block, tails, heads }: MomentsState, origin: number): void {
  for (let j = block.length - 1, k = POWERS * j; j > 0; j--, k -= POWERS) {
    const x = block[j] - origin;
    const square = x * x;
    tails[k] = tails[k + POWERS] + x;
    tails[k + 1] = tails[k + POWERS + 1] + square;
    tails[k + 2] = tails[k + POWERS + 2] + square * x;
    tails[k + 3] = tails[k + POWERS + 3] + square * square;
  }
  heads.fill(0);
}

/** The mean and the population central moments up to `order`: [mean, m2] or [mean, m2, m3, m4]. */
export function windowMoments(state: MomentsState, values: Float64Array, order: 2 | 4): Float64Array[] {
  const { block, tails, heads } = state;
  const window = block.length;
  const moments: Float64Array[] = [];
  for (let k = 0; k < order; k++) moments.push(new Float64Array(values.length).fill(NaN));
  const [means, second, third, fourth] = moments;
  let { at } = state;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    if (at === 0) beginBlock(state, value);
    block[at++] = value;
    const x = value - block[0];
    const square = x * x;
    const k = POWERS * at;
    const a = ((heads[0] += x) + tails[k]) / window;
    const b = ((heads[1] += square) + tails[k + 1]) / window;
    means[i] = block[0] + a;
    second[i] = Math.max(0, b - a * a);
    if (order === 4) {
      const c = ((heads[2] += square * x) + tails[k + 2]) / window;
      const d = ((heads[3] += square * square) + tails[k + 3]) / window;
      third[i] = c - a * (3 * b - 2 * a * a);
      fourth[i] = d - a * (4 * c - a * (6 * b - 3 * a * a));
    }
    if (at === window) at = 0;
  }
  state.at = at;
  return moments;
}
