import type { AnyComponentClass } from '@afml/core';
import { CusumFilter } from './events/cusum.js';
import { EveryNBars } from './events/every-n-bars.js';
import { FixedHorizon } from './labelers/fixed-horizon.js';
import { TrendScanning } from './labelers/trend-scanning.js';
import { TripleBarrier } from './labelers/triple-barrier.js';
import { DailyVolatility } from './volatility/daily-volatility.js';
import { EwmVolatility } from './volatility/ewm-volatility.js';
import { HighLowVolatility } from './volatility/high-low-volatility.js';

export type { Horizon } from './barriers/horizon.js';
export * from './events/cusum.js';
export * from './events/every-n-bars.js';
export * from './labelers/drop-rare-classes.js';
export * from './labelers/fixed-horizon.js';
export * from './labelers/trend-scanning.js';
export * from './labelers/triple-barrier.js';
export * from './volatility/daily-volatility.js';
export * from './volatility/ewm-volatility.js';
export * from './volatility/high-low-volatility.js';
export * from './weights/overlap.js';
export * from './weights/sample-weights.js';

/** Every component of this package, for a catalog. */
export const components: readonly AnyComponentClass[] = [
  EwmVolatility,
  DailyVolatility,
  HighLowVolatility,
  CusumFilter,
  EveryNBars,
  TripleBarrier,
  FixedHorizon,
  TrendScanning,
];
