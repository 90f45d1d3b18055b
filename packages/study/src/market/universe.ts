import {
  estimateSpread,
  type Fills,
  fillsOnBars,
  fillsOnTicks,
  resolveCosts,
  type ResolvedCosts,
  type SpreadEstimate,
} from '@afml/backtest';
import {
  AfmlError,
  type Bars,
  type BarSampler,
  concatTables,
  isComponent,
  type Note,
  splitByInstrument,
  type Ticks,
} from '@afml/core';
import { DollarBars, dropBadPrints, TickBars } from '@afml/data';
import type { Study } from '../definition/schema.js';
import type { StageCache } from '../stage-cache.js';
import type { Market } from './market.js';

export interface Instrument {
  name: string;
  /** Its rows of the universe's bars: from `from` up to, but not including, `to`. */
  from: number;
  to: number;
  fills: Fills;
  costs: ResolvedCosts;
}

/** Every instrument's bars, one instrument after another, with what trading each would have met. */
export interface Universe {
  /** Identifies all that it was made from. */
  key: unknown;
  bars: Bars;
  instruments: Instrument[];
}

interface Source<Rows> {
  name: string;
  rows: Rows;
  costs: ResolvedCosts;
  /** As the data shows it, whatever the study charges. */
  spread: SpreadEstimate;
}

/** Each instrument's cleaned trades or imported bars. */
export type Sources = ({ ticks: Source<Ticks>[] } | { bars: Source<Bars>[] }) & { key: unknown; notes: Note[] };

const MOST_BARS = 5000;
const LEAST_TRADES_PER_BAR = 30;

/** Where sides show the bounce between bid and ask, fills are priced without it. */
const bounceBps = ({ method, bps }: SpreadEstimate): number => (method === 'side-changes' ? bps : 0);

function split<Rows extends Ticks | Bars>(table: Rows, given: Study['costs']): Source<Rows>[] {
  return splitByInstrument(table).map(({ name, table: rows }) => {
    const costs = resolveCosts(rows, given);
    return { name, rows, costs, spread: costs.spread ?? estimateSpread(rows) };
  });
}

function underchargeNotes(sources: Source<unknown>[]): Note[] {
  const cheap = sources.find(({ costs, spread }) => spread.method !== 'volatility' && costs.oneWayBps < spread.bps / 2);
  if (!cheap) return [];
  const [charged, half] = [cheap.costs.oneWayBps, cheap.spread.bps / 2].map((bps) => Number(bps.toPrecision(3)));
  const message = `A trade is charged ${charged} bp, and crossing the spread alone costs about ${half} bp${cheap.name && ` in ${cheap.name}`}. A reversion edge at this cost may be nothing but the bounce between bid and ask.`;
  return [{ code: 'undercharged', message }];
}

export function sourcesOf(market: Market, { clean, costs }: Study, cache: StageCache): Sources {
  const key = [market.hash, clean, costs];
  return cache.get(['sources', key], () => {
    if ('bars' in market) {
      const bars = split(market.bars, costs);
      return { key, bars, notes: underchargeNotes(bars) };
    }
    const kept = clean ? dropBadPrints(market.ticks, clean) : market.ticks;
    const ticks = split(kept, costs);
    return { key, ticks, notes: [...(kept.notes ?? []), ...underchargeNotes(ticks)] };
  });
}

function barsByCount({ price, size }: Ticks, bars: number): BarSampler {
  const count = Math.max(1, Math.min(bars, Math.floor(price.length / LEAST_TRADES_PER_BAR)));
  let value = 0;
  for (let row = 0; row < price.length; row++) value += price[row] * size[row];
  // Quotes have no size.
  if (value === 0) return new TickBars({ threshold: Math.ceil(price.length / count) });
  const threshold = value / count;
  const unit = 10 ** (Math.floor(Math.log10(threshold)) - 2);
  return new DollarBars({ threshold: Number((Math.ceil(threshold / unit) * unit).toPrecision(3)) });
}

/** Bars sized by count: some thousands for each instrument, of at least 30 trades on average. */
export function defaultBars(sources: Sources, count = MOST_BARS): Study['bars'] {
  if (!('ticks' in sources)) return undefined;
  const samplers = sources.ticks.map(({ name, rows }) => [name, barsByCount(rows, count)] as const);
  return samplers.length === 1 ? samplers[0][1] : Object.fromEntries(samplers);
}

export function samplerFor(bars: NonNullable<Study['bars']>, instrument: string): BarSampler {
  if (isComponent(bars)) return bars as BarSampler;
  if (Object.hasOwn(bars, instrument)) return bars[instrument];
  throw new AfmlError('bad-option', `There are no bars for the instrument "${instrument}"`, {
    option: 'bars',
    remedy: 'Add them, or give one kind of bar for all instruments',
  });
}

function sample(sources: Sources, sampling: Study['bars'], latency: string): (Source<Bars> & { fills: Fills })[] {
  if ('ticks' in sources) {
    return sources.ticks.map((source) => {
      const rows = samplerFor(sampling ?? {}, source.name)
        .stream()
        .push(source.rows);
      return {
        ...source,
        rows,
        fills: fillsOnTicks(rows, source.rows, { latency, spreadBps: bounceBps(source.spread) }),
      };
    });
  }
  if (sampling)
    throw new AfmlError('bad-option', 'The data is already bars, and other bars can be made only from trades', {
      option: 'bars',
      remedy: 'Remove it, or supply trades',
    });
  return sources.bars.map((source) => ({ ...source, fills: fillsOnBars(source.rows) }));
}

export function universeOf(sources: Sources, sampling: Study['bars'], latency: string, cache: StageCache): Universe {
  const key = [sources.key, sampling, latency];
  return cache.get(['universe', key], () => {
    const sampled = sample(sources, sampling, latency);
    const parts = sampled.filter(({ rows }) => rows.close.length > 0);
    let to = 0;
    const instruments = parts.map(({ name, rows, fills, costs }) => ({
      name,
      from: to,
      to: (to += rows.close.length),
      fills,
      costs,
    }));
    return { key, instruments, bars: concatTables(sampled.map(({ rows }) => rows)) };
  });
}
