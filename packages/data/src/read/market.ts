import { type Bars, Frame, type Note, type Panel, type Ticks } from '@afml/core';
import type { Rows } from './assemble/rows.js';
import type { Layout } from './layout/layout.js';

/** What a market file held. Quotes are ticks at the midpoint, and a long panel is bars of several instruments. */
export type Market =
  | { kind: 'ticks' | 'quotes'; ticks: Ticks; notes: Note[] }
  | { kind: 'bars'; bars: Bars; notes: Note[] }
  | { kind: 'panel'; panel: Panel; notes: Note[] };

export const frameOf = ({ time, values }: Rows): Frame =>
  new Frame([...values.keys()], [...values.values()], time.length);

export function toMarket(kind: Layout['kind'], rows: Rows, notes: Note[]): Market {
  const { time, values, side, instrument, instruments } = rows;
  if (kind === 'panel' || kind === 'series')
    return { kind: 'panel', panel: { time, prices: frameOf(rows), notes }, notes };
  const table = {
    time,
    ...Object.fromEntries(values),
    ...(side && { side }),
    ...(instrument && { instrument, instruments }),
    notes,
  };
  return kind === 'bars' ? { kind, bars: table as Bars, notes } : { kind, ticks: table as Ticks, notes };
}
