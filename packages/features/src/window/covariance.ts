// Rolling second moments of a pair, by the blocks of `blocks.ts` and about the same origin as in `moments.ts`.

const TERMS = 5;

export interface CovarianceState {
  x: Float64Array;
  y: Float64Array;
  /** For each position, the sums of x, y, x², y² and xy in the previous block from there to its end. */
  tails: Float64Array;
  heads: Float64Array;
  at: number;
}

export function covarianceState(window: number): CovarianceState {
  const x = new Float64Array(window).fill(NaN);
  return { x, y: x.slice(), tails: new Float64Array(TERMS * (window + 1)), heads: new Float64Array(TERMS), at: 0 };
}

function beginBlock({ x, y, tails, heads }: CovarianceState, originX: number, originY: number): void {
  for (let j = x.length - 1, k = TERMS * j; j > 0; j--, k -= TERMS) {
    const u = x[j] - originX;
    const v = y[j] - originY;
    tails[k] = tails[k + TERMS] + u;
    tails[k + 1] = tails[k + TERMS + 1] + v;
    tails[k + 2] = tails[k + TERMS + 2] + u * u;
    tails[k + 3] = tails[k + TERMS + 3] + v * v;
    tails[k + 4] = tails[k + TERMS + 4] + u * v;
  }
  heads.fill(0);
}

/** The sample covariance, or the correlation, which is 0 where either series is flat. */
export function windowCovariance(
  state: CovarianceState,
  xs: Float64Array,
  ys: Float64Array,
  measure: 'covariance' | 'correlation',
): Float64Array {
  const { x, y, tails, heads } = state;
  const window = x.length;
  const result = new Float64Array(xs.length).fill(NaN);
  let { at } = state;
  for (let i = 0; i < xs.length; i++) {
    if (Number.isNaN(xs[i] + ys[i])) continue;
    if (at === 0) beginBlock(state, xs[i], ys[i]);
    x[at] = xs[i];
    y[at++] = ys[i];
    const u = xs[i] - x[0];
    const v = ys[i] - y[0];
    const k = TERMS * at;
    const sumU = (heads[0] += u) + tails[k];
    const sumV = (heads[1] += v) + tails[k + 1];
    const uu = (heads[2] += u * u) + tails[k + 2] - (sumU * sumU) / window;
    const vv = (heads[3] += v * v) + tails[k + 3] - (sumV * sumV) / window;
    const uv = (heads[4] += u * v) + tails[k + 4] - (sumU * sumV) / window;
    if (measure === 'covariance') result[i] = uv / (window - 1);
    else result[i] = uu <= 0 || vv <= 0 ? 0 : Math.max(-1, Math.min(1, uv / Math.sqrt(uu * vv)));
    if (at === window) at = 0;
  }
  state.at = at;
  return result;
}
