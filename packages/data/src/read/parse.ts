import { type ColumnOptions, columnsOfFiles, type TimedColumns } from './columns.js';
import { type ByteFile, type ByteSource, type Chunks, iterate, toByteFile } from './formats/byte-file.js';
import { inspectFiles, type MarketSummary } from './inspect.js';
import { type Market, toMarket } from './market.js';
import { type ReadRunOptions, splitOptions } from './options.js';
import { readWhole, streamChunks } from './pipeline.js';

export type ByteSources = ByteSource | readonly ByteSource[];

function gunzip(chunks: Chunks): Chunks {
  const source = chunks[Symbol.asyncIterator]();
  const stream = new ReadableStream({
    async pull(controller): Promise<void> {
      const next = await source.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: async () => void (await source.return?.()),
  });
  return iterate(stream.pipeThrough(new DecompressionStream('gzip')));
}

function filesOf(sources: ByteSources): ByteFile[] {
  const list = [sources].flat();
  return list.map((source, at) => toByteFile(source, list.length > 1 ? `input ${at + 1}` : 'input'));
}

/**
 * Reads trades, quotes, bars or a panel from a browser `File`, a `Blob`, bytes or a stream, in any supported format.
 * Bars are stamped when they were known, which is never before they closed.
 *
 * @example const market = await parseMarket(input.files[0]);
 */
export async function parseMarket(sources: ByteSources, options: ReadRunOptions = {}): Promise<Market> {
  const { settings, run } = splitOptions(options, 'parseMarket');
  const { kind, rows, notes } = await readWhole(filesOf(sources), { settings }, { gunzip, run });
  return toMarket(kind, rows, notes);
}

/** As {@link parseMarket}, in chunks and in bounded memory. Each chunk's notes cover all that has been read so far. */
export async function* parseMarketChunks(sources: ByteSources, options: ReadRunOptions = {}): AsyncGenerator<Market> {
  const { settings, run } = splitOptions(options, 'parseMarketChunks');
  yield* streamChunks(filesOf(sources), { settings }, { gunzip, run });
}

/** Says what a file holds, by its own stamps, without keeping its rows. */
export async function inspectMarket(sources: ByteSources, options: ReadRunOptions = {}): Promise<MarketSummary> {
  const { settings, run } = splitOptions(options, 'inspectMarket');
  return inspectFiles(filesOf(sources), settings, { gunzip, run });
}

/** Reads a time column and numeric columns as they are: a user's signals, features or returns. */
export async function readColumns(sources: ByteSources, options: ColumnOptions = {}): Promise<TimedColumns> {
  return columnsOfFiles(filesOf(sources), options, gunzip);
}
