import { AfmlError, type Bars, fingerprint, type Note, type Panel, type Ticks } from '@afml/core';
import { panelToBars, syntheticTicks, toBars, toTicks } from '@afml/data';
import { platform } from '#platform';
import type { Study } from '../definition/schema.js';
import type { Place } from '../platform.js';

/** Market data in memory, as the readers give it. */
export type MarketInput = ({ ticks: Ticks } | { bars: Bars } | { panel: Panel }) & { notes?: Note[] };

export type Market = ({ ticks: Ticks } | { bars: Bars }) & {
  /** Identifies the rows, wherever they were read from. */
  hash: string;
  synthetic: boolean;
  notes: Note[];
};

/** What a study with no data runs on: a market with a planted trend, fat tails, volatility clusters and a spread. */
export const DEMONSTRATION = {
  synthetic: {
    length: 200_000,
    tailDegrees: 5,
    clustering: 0.3,
    spread: 0.0001,
    edge: { kind: 'trend', strength: 0.45, halfLife: 250 },
  },
} as const;

function checkPositive(prices: Float64Array, times: Float64Array): void {
  for (let row = 0; row < prices.length; row++) {
    if (prices[row] > 0) continue;
    throw new AfmlError(
      'bad-input',
      `A study takes returns, and the price at ${new Date(times[row]).toISOString()} (row ${row + 1} in time order) is ${prices[row]}`,
      {
        value: prices[row],
        remedy: 'Remove that row; for a futures or spread series that goes below zero, study its rolled returns',
      },
    );
  }
}

export function toMarket(input: MarketInput, synthetic = false): Market {
  const { notes: ownNotes, ...table } =
    'ticks' in input ? input.ticks : 'bars' in input ? input.bars : panelToBars(input.panel);
  const rows = 'price' in table ? { ticks: { ...table, ...toTicks(table) } } : { bars: { ...table, ...toBars(table) } };
  if (table.time.length === 0)
    throw new AfmlError('bad-input', 'The data has no rows', { remedy: 'Supply trades or bars' });
  checkPositive('price' in table ? table.price : table.close, table.time);
  return { ...rows, hash: fingerprint(table), synthetic, notes: input.notes ?? ownNotes ?? [] };
}

/** The market that a study's `data` names. */
export async function loadMarket(data: NonNullable<Study['data']>, place: Place): Promise<Market> {
  if (typeof data === 'string' || Array.isArray(data)) return loadMarket({ files: data }, place);
  if ('synthetic' in data) return toMarket({ ticks: syntheticTicks(data.synthetic) }, true);
  return toMarket(await platform.readMarket(data.files, data.options, place));
}
