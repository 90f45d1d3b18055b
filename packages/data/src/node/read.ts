import { type Bars, type Panel, parseOptions, type Ticks } from '@afml/core';
import { z } from 'zod';
import { type ColumnOptions, columnsOfFiles, type TimedColumns } from '../read/columns.js';
import { inspectFiles, type MarketSummary } from '../read/inspect.js';
import { type Market, toMarket } from '../read/market.js';
import { type ReadRunOptions, splitOptions } from '../read/options.js';
import { marketBars, marketPanel, marketTicks } from '../read/panels.js';
import { readWhole, streamChunks, type WholeRead } from '../read/pipeline.js';
import { cached } from './cache.js';
import { gunzip, listFiles, type MarketSource } from './files.js';

export type ReadFileOptions = ReadRunOptions & {
  /** Whether to look for parsed columns in the cache, and keep them there. Default: true. */
  cache?: boolean;
};

const cacheSchema = z.strictObject({ cache: z.boolean().default(true) });

const pathOf = (source: MarketSource): string | undefined => (typeof source === 'string' ? source : undefined);

/**
 * Reads trades, quotes, bars or a panel from CSV (plain, gzip or zip), Parquet or Arrow. The layout is detected, rows
 * come in ascending time, and bars are stamped when they were known, which is never before they closed.
 *
 * @example const market = await readMarket('trades.csv.gz', { timeZone: 'America/New_York' });
 */
export async function readMarket(source: MarketSource, { cache, ...options }: ReadFileOptions = {}): Promise<Market> {
  const { settings, run } = splitOptions(options, 'readMarket');
  const useCache = parseOptions(cacheSchema, { cache }, 'readMarket').cache;
  const files = await listFiles(source);
  const parse = (): Promise<WholeRead> => readWhole(files, { settings }, { gunzip, run });
  const { kind, rows, notes } = await (useCache ? cached(files, settings, parse) : parse());
  return toMarket(kind, rows, notes);
}

/** Trades, or quotes as ticks at the midpoint with their spread. */
export async function readTicks(source: MarketSource, options?: ReadFileOptions): Promise<Ticks> {
  return marketTicks(await readMarket(source, options), pathOf(source));
}

/** Ready-made bars. A wide panel gives close-only bars with an instrument for each column. */
export async function readBars(source: MarketSource, options?: ReadFileOptions): Promise<Bars> {
  return marketBars(await readMarket(source, options), pathOf(source));
}

/** Prices on one clock, from a wide file, a long one, or a file for each instrument. */
export async function readPanel(source: MarketSource, options?: ReadFileOptions): Promise<Panel> {
  return marketPanel(await readMarket(source, options), pathOf(source));
}

/**
 * As {@link readMarket}, in chunks and in bounded memory. Instruments keep their codes from chunk to chunk, and each
 * chunk's notes cover all that has been read so far. Data too far out of order gives an error that `needsSorting` knows.
 */
export async function* streamMarket(source: MarketSource, options: ReadRunOptions = {}): AsyncGenerator<Market> {
  const { settings, run } = splitOptions(options, 'streamMarket');
  yield* streamChunks(await listFiles(source), { settings }, { gunzip, run });
}

/** Says what a file holds, by its own stamps, without keeping its rows. */
export async function inspectMarket(source: MarketSource, options: ReadRunOptions = {}): Promise<MarketSummary> {
  const { settings, run } = splitOptions(options, 'inspectMarket');
  return inspectFiles(await listFiles(source), settings, { gunzip, run });
}

/** Reads a time column and numeric columns as they are: a user's signals, features or returns. */
export async function readColumns(source: MarketSource, options: ColumnOptions = {}): Promise<TimedColumns> {
  return columnsOfFiles(await listFiles(source), options, gunzip);
}
