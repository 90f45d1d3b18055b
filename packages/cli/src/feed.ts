import { createReadStream } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { type AfmlError, type Bars, concatTables, isAfmlError, type Note, sliceTable, type Ticks } from '@afml/core';
import { fileError } from '@afml/core/node';
import { LineReader, type Market, marketBars, needsSorting, readLimits, type ReadOptions } from '@afml/data';
import { readMarket, streamMarket } from '@afml/data/node';

export interface FeedListener {
  onRejected(error: AfmlError): void;
  onNotes(notes: Note[]): void;
}

const rowsOf = (market: Market): Ticks | Bars => ('ticks' in market ? market.ticks : marketBars(market));

/** Each read's complete lines, as soon as they arrive. Nothing more is read until the consumer asks. */
async function* lineBatches(input: Readable, name: string): AsyncGenerator<string[]> {
  let partial = '';
  try {
    for await (const text of input.setEncoding('utf8')) {
      const lines = (partial + text).split('\n');
      // An endless line is cut to just over the limit, which the reader then refuses.
      partial = (lines.pop() as string).slice(0, readLimits.lineBytes + 1);
      yield lines;
    }
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
    throw fileError('read', name, error);
  }
  yield [partial];
}

async function* lineFeed(
  input: Readable,
  name: string,
  options: ReadOptions,
  listener: FeedListener,
): AsyncGenerator<Ticks | Bars> {
  const reader = new LineReader(options);
  for await (const lines of lineBatches(input, name)) {
    const rows: (Ticks | Bars)[] = [];
    for (const { market, error } of await reader.pushAll(lines)) {
      if (error) listener.onRejected(error);
      if (market) rows.push(rowsOf(market));
    }
    listener.onNotes(reader.notes.filter(({ count }) => count === undefined));
    if (rows.length > 0) yield concatTables(rows);
  }
  const { error } = reader.end();
  if (error) listener.onRejected(error);
  listener.onNotes(reader.notes);
}

const CHUNK_ROWS = 65_536;
const PLAIN_TEXT = /\.(csv|tsv|txt)$/i;

/** The error that reading a file in chunks would end on. A signal cannot be taken back, so it is looked for first. */
async function faultIn(
  file: string,
  options: ReadOptions & { signal: AbortSignal },
  listener: FeedListener,
): Promise<unknown> {
  let notes: Note[] = [];
  try {
    for await (const chunk of streamMarket(file, options)) notes = chunk.notes;
  } catch (error) {
    return error;
  }
  return listener.onNotes(notes);
}

/** The rows of a market file, of a file of JSON lines, or of standard input ("-"), in chunks. */
export async function* feed(
  source: string,
  options: ReadOptions,
  signal: AbortSignal,
  listener: FeedListener,
): AsyncGenerator<Ticks | Bars> {
  const byLine = (): AsyncGenerator<Ticks | Bars> =>
    lineFeed(
      addAbortSignal(signal, source === '-' ? process.stdin : createReadStream(source)),
      source,
      options,
      listener,
    );
  if (source === '-' || /\.(jsonl|ndjson)$/i.test(source)) return yield* byLine();

  const fault = await faultIn(source, { ...options, signal }, listener);
  if (fault === undefined) {
    for await (const market of streamMarket(source, { ...options, signal })) yield rowsOf(market);
  } else if (needsSorting(fault)) {
    const market = await readMarket(source, { ...options, signal });
    listener.onNotes(market.notes);
    const rows = rowsOf(market);
    for (let from = 0; from < rows.time.length; from += CHUNK_ROWS) yield sliceTable(rows, from, from + CHUNK_ROWS);
  } else if (
    isAfmlError(fault) &&
    fault.details.line !== undefined &&
    fault.details.option === undefined &&
    PLAIN_TEXT.test(source)
  ) {
    // A recorded feed with a malformed line is replayed as it would have run live.
    yield* byLine();
  } else {
    throw fault;
  }
}
