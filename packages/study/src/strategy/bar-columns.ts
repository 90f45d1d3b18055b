import type { BarColumn, Bars } from '@afml/core';
import { indicatorsOf } from '../signals/events.js';
import type { StrategyParts } from './frozen.js';

/** The columns that a strategy reads from each bar. */
export function barColumnsOf({ settings }: StrategyParts): BarColumn[] {
  const users = [...Object.values(indicatorsOf(settings)), settings.events, settings.labels];
  return [...new Set<BarColumn>(['time', 'close', ...users.flatMap((user) => user?.needs ?? [])])];
}

const PRICES: readonly BarColumn[] = ['open', 'high', 'low', 'vwap'];
/** The gate judges time and close, and a bar with no quotes has no spread. */
const UNCHECKED: readonly BarColumn[] = ['time', 'close', 'spread'];

/** For each bar, one of these columns whose value would stop a feature half-way, if it has any. */
export function badColumnsOf(bars: Bars, columns: readonly BarColumn[]): (BarColumn | undefined)[] {
  const bad: BarColumn[] = [];
  for (const column of columns) {
    if (UNCHECKED.includes(column)) continue;
    const values = bars[column] as Float64Array;
    const lowest = PRICES.includes(column) ? Number.MIN_VALUE : column === 'signedRootValue' ? -Number.MAX_VALUE : 0;
    const low = column === 'high' ? bars.low : undefined;
    for (let row = 0; row < values.length; row++) {
      if (!(values[row] >= lowest && values[row] < Infinity) || (low && values[row] < low[row])) bad[row] = column;
    }
  }
  return bad;
}
