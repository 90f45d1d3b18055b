/**
 * Exponentially weighted moments as plain data, so a stream can snapshot them. The weights are pandas' adjusted ones:
 * an observation k steps old weighs decayᵏ, and the total weight divides.
 */
export interface EwmState {
  decay: number;
  count: number;
  /** NaN until the first observation. */
  mean: number;
  weight: number;
  squaredWeight: number;
  squaredDeviations: number;
}

/** An empty state. A span s decays by 1 − 2/(s + 1) a step, and a half-life h by 2^(−1/h). */
export function ewmState(memory: { span: number } | { halfLife: number }): EwmState {
  const decay = 'span' in memory ? 1 - 2 / (memory.span + 1) : 2 ** (-1 / memory.halfLife);
  return { decay, count: 0, mean: NaN, weight: 0, squaredWeight: 0, squaredDeviations: 0 };
}

/** Adds one observation in place and returns the new mean. The update is centred, so a large level costs no precision. */
export function ewmUpdate(state: EwmState, value: number): number {
  const { decay } = state;
  const before = state.count++ === 0 ? value : state.mean;
  state.weight = decay * state.weight + 1;
  state.squaredWeight = decay * decay * state.squaredWeight + 1;
  state.mean = before + (value - before) / state.weight;
  state.squaredDeviations = decay * state.squaredDeviations + (value - before) * (value - state.mean);
  return state.mean;
}

/** The variance with pandas' bias correction. NaN until two observations carry weight. */
export function ewmVariance(state: EwmState): number {
  return state.squaredDeviations / (state.weight - state.squaredWeight / state.weight);
}
