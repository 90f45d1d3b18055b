import { type Bars, type Dataset, dataset, defineBars, frame, type Frame, Random, type Ticks } from '@afml/core';
import { z } from 'zod';

/** Which sample to make. */
export interface Sampling {
  rows: number;
  seed: number;
}

const START = Date.UTC(2020, 0, 6);
const MINUTE = 60_000;
const TICKS_PER_BAR = 8;
const LABEL_BARS = 5;

const draw = (length: number, value: (row: number) => number): Float64Array =>
  Float64Array.from({ length }, (_, row) => value(row));

/** Trades about a minute apart, at prices near 100 and in sizes from 1 to 20. No two share a time. */
export function sampleTicks({ rows, seed }: Sampling): Ticks {
  const random = new Random(seed);
  const side = Int8Array.from({ length: rows }, () => (random.float() < 0.5 ? -1 : 1));
  let mid = 100;
  return {
    time: draw(rows, (row) => START + row * MINUTE + 1 + random.int(MINUTE - 1)),
    price: draw(rows, (row) => Math.round(100 * (mid *= Math.exp(0.001 * random.normal())) + side[row]) / 100),
    size: draw(rows, () => 1 + random.int(20)),
    side,
    spread: draw(rows, () => 0.01 * (1 + random.int(3))),
  };
}

const SampleBars = defineBars({
  id: 'sample-bars',
  version: 1,
  schema: z.strictObject({}),
  init: () => ({ volume: 0 }),
  nextClose(state, { size }, from, to) {
    for (let row = from; row < to; row++) {
      if ((state.volume += size[row]) < 9 * TICKS_PER_BAR) continue;
      state.volume = 0;
      return row + 1;
    }
    return -1;
  },
});

/** Volume bars with every column. */
export function sampleBars({ rows, seed }: Sampling): Bars {
  const bars = new SampleBars().transform(sampleTicks({ rows: rows * TICKS_PER_BAR + 100, seed }));
  const columns = Object.entries(bars).filter(([, column]) => ArrayBuffer.isView(column));
  return Object.fromEntries(columns.map(([name, column]) => [name, column.slice(0, rows)])) as unknown as Bars;
}

export function sampleSignals({ rows, seed }: Sampling): Record<string, Float64Array> {
  const random = new Random(seed);
  return {
    side: draw(rows, () => random.int(3) - 1),
    // Their range widens, so that the extremes come late, where looking ahead to them shows.
    probability: draw(rows, (row) => 0.4 + (0.3 + (0.25 * row) / rows) * random.float()),
    activeLong: draw(rows, () => 1 + random.int(6)),
    activeShort: draw(rows, () => 1 + random.int(6)),
  };
}

/** Rows whose label follows from `x0` and `x1`, with overlapping spans and uneven weights. `side` is a primary's call. */
export function sampleDataset({ rows, seed }: Sampling, target: 'classes' | 'quantity'): Dataset {
  const random = new Random(seed);
  const [x0, x1, x2] = [0, 1, 2].map(() => draw(rows, () => random.normal()));
  // Off centre, so that even a model that ignores the features has something to learn.
  const move = draw(rows, (row) => 0.01 * (0.8 + x0[row] - 0.5 * x1[row] + 0.3 * random.normal()));
  return dataset({
    X: { x0, x1, x2, side: draw(rows, () => (random.float() < 0.8 ? 1 : -1)) },
    y: target === 'classes' ? move.map(Math.sign) : move,
    return: move,
    t0: draw(rows, (row) => START + row * 60 * MINUTE),
    t1: draw(rows, (row) => START + (row + LABEL_BARS) * 60 * MINUTE),
    weight: draw(rows, () => 0.5 + random.float()),
  });
}

/** Returns of six assets that share one factor. */
export function sampleReturns({ rows, seed }: Sampling): Frame {
  const random = new Random(seed);
  const market = draw(rows, () => 0.01 * random.normal());
  const asset = (index: number): Float64Array =>
    market.map((move) => 0.002 + (index / 5) * move + 0.002 * (3 + index) * random.normal());
  return frame(Object.fromEntries([...'ABCDEF'].map((name, index) => [name, asset(index)])));
}
