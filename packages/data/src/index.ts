import { AdaptiveDollarBars } from './bars/adaptive-dollar-bars.js';
import { DollarImbalanceBars, TickImbalanceBars, VolumeImbalanceBars } from './bars/imbalance-bars.js';
import { DollarRunBars, TickRunBars, VolumeRunBars } from './bars/run-bars.js';
import { DollarBars, TickBars, VolumeBars } from './bars/standard-bars.js';
import { TimeBars } from './bars/time-bars.js';

export * from './read/index.js';
export * from './write/index.js';

export * from './bars/adaptive-dollar-bars.js';
export * from './bars/imbalance-bars.js';
export * from './bars/run-bars.js';
export * from './bars/standard-bars.js';
export * from './bars/time-bars.js';
export * from './cleaning/bad-prints.js';
export * from './columns/tables.js';
export type { TimeInput } from './columns/times.js';
export * from './series/etf-trick.js';
export type { FuturesContract } from './series/futures-contracts.js';
export * from './series/futures-roll.js';
export * from './series/pca-weights.js';
export * from './series/splits.js';
export * from './synthetic/markets.js';
export * from './synthetic/options.js';

export const components = [
  TimeBars,
  TickBars,
  VolumeBars,
  DollarBars,
  AdaptiveDollarBars,
  TickImbalanceBars,
  VolumeImbalanceBars,
  DollarImbalanceBars,
  TickRunBars,
  VolumeRunBars,
  DollarRunBars,
];
