export { needsSorting } from './assemble/order.js';
export type { ColumnOptions, TimedColumns } from './columns.js';
export type { ByteSource } from './formats/byte-file.js';
export type { MarketSummary } from './inspect.js';
export { readLimits } from './limits.js';
export { LineReader, type LineResult } from './live.js';
export type { Market } from './market.js';
export { type ReadOptions, readOptionsSchema, type ReadRunOptions } from './options.js';
export { barsToPanel, marketBars, marketPanel, marketTicks, panelToBars } from './panels.js';
export { type ByteSources, inspectMarket, parseMarket, parseMarketChunks, readColumns } from './parse.js';

import { parseTextTask } from './text/parse-block.js';

export const tasks = [parseTextTask];
