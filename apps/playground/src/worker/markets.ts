import { type Bars, type Note, splitByInstrument, type Ticks } from '@afml/core';
import { type Market, marketBars, parseMarket, syntheticTicks } from '@afml/data';
import type { CallContext, MarketSource } from '../engine/protocol.js';
import { fetchSp500 } from '../engine/sp500.js';
import type { Prices } from '../pictures/price/prices.js';

const KEPT_MARKETS = 2;
const loaded = new Map<string, Promise<Market>>();

async function read(source: MarketSource, { report, signal }: CallContext): Promise<Market> {
  if (source.kind === 'synthetic') {
    report({ stage: 'Simulating the market' });
    return { kind: 'ticks', ticks: syntheticTicks(source.options), notes: [] };
  }
  report({ stage: 'Reading' });
  if (source.kind === 'sp500') return parseMarket(await fetchSp500());
  return parseMarket(source.files, {
    ...source.options,
    signal,
    onProgress: (progress) => report({ stage: 'Reading', ...progress }),
  });
}

/** A source gives the same object each time, which is how a study knows that its data has not changed. */
export function loadMarket(source: MarketSource, context: CallContext): Promise<Market> {
  const key = JSON.stringify(source);
  const market = loaded.get(key) ?? read(source, context);
  loaded.delete(key);
  loaded.set(key, market);
  market.then(
    () => [...loaded.keys()].slice(0, -KEPT_MARKETS).forEach((old) => loaded.delete(old)),
    () => loaded.delete(key),
  );
  return market;
}

/** Reads a market without sending it back, to learn whether it can be read. */
export async function openMarket(source: MarketSource, context: CallContext): Promise<void> {
  await loadMarket(source, context);
}

export interface MarketSummary {
  kind: Market['kind'];
  rows: number;
  instruments: string[];
  /** Of the chosen instrument. */
  prices: Prices;
  notes: Note[];
}

export const pricesOf = ({ time, open, high, low, close }: Bars): Prices => ({ time, open, high, low, close });

export async function summariseMarket(
  { market: source, instrument }: { market: MarketSource; instrument?: string },
  context: CallContext,
): Promise<MarketSummary> {
  const market = await loadMarket(source, context);
  const rows: Ticks | Bars = 'ticks' in market ? market.ticks : marketBars(market);
  const parts = splitByInstrument(rows);
  const table = (parts.find(({ name }) => name === instrument) ?? parts.at(0))?.table ?? rows;
  return {
    kind: market.kind,
    rows: rows.time.length,
    instruments: parts.map(({ name }) => name),
    prices: 'price' in table ? { time: table.time, close: table.price } : pricesOf(table),
    notes: market.notes,
  };
}
