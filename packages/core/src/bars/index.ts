export type { BarStream } from './bar-stream.js';
export { checkColumns, checkTicks, instrumentRunEnd } from './check-ticks.js';
export { type BarSampler, defineBars } from './define-bars.js';
export type { BarRoom, BarsDefinition, RunningTotal, SidedTicks } from './definition.js';
export type { SampledBars } from './bar-list.js';
