import { type Bars, Random } from '@afml/core';
import { TripleBarrier } from '@afml/labels';

/** A random walk whose log returns have a deviation of 0.1%. */
export function randomWalk(length: number): Float64Array {
  const random = new Random(1);
  let logPrice = Math.log(100);
  return new Float64Array(length).map(() => Math.exp((logPrice += 0.001 * random.normal())));
}

export const horizon = 500;
export const labeler = new TripleBarrier({ profitTake: 1, stopLoss: 1, horizon: { bars: horizon } });

/** One-second bars with an event on one bar in ten, at random. Bets are held for about 322 bars. */
export function barrierInputs(length: number): { bars: Bars; events: Int32Array; target: Float64Array } {
  const random = new Random(2);
  const stretch = (length - horizon) / (length / 10);
  const startOf = (event: number): number => Math.floor(event * stretch);
  return {
    bars: { time: new Float64Array(length).map((_, bar) => 1000 * bar), close: randomWalk(length) },
    events: new Int32Array(length / 10).map((_, event) => startOf(event) + random.int(Math.floor(stretch))),
    target: new Float64Array(length).fill(0.02),
  };
}
