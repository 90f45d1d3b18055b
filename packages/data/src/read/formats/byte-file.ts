import { AfmlError, concatRows, messageOf, type RunOptions } from '@afml/core';
import { tooLarge } from '../errors.js';
import { readLimits } from '../limits.js';
import { BLOCK_BYTES, type ByteRange } from '../text/blocks.js';
import type { TextTask } from '../text/parse-block.js';

export type Chunks = AsyncIterable<Uint8Array>;

export interface RandomAccess {
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export type FileRange = ByteRange & { path: string };

/** A file on disk, in a browser, in an archive or arriving as a stream. */
export interface ByteFile {
  name: string;
  chunks: Chunks;
  random?: RandomAccess;
  /** For a file on disk, the task with which workers read their own share of it. */
  rangeTask?: TextTask<FileRange>;
}

/** What reading needs from the platform and the caller. */
export interface Host {
  gunzip(chunks: Chunks): Chunks;
  run: RunOptions;
}

/** Bytes of a file, already in memory or still to come. */
export type ByteSource =
  Blob | Uint8Array | ArrayBuffer | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array | string>;

export async function* chunksOf({ size, read }: RandomAccess, start = 0, end = size): AsyncGenerator<Uint8Array> {
  for (let at = start; at < end; at += BLOCK_BYTES) yield await read(at, Math.min(at + BLOCK_BYTES, end));
}

// Safari's streams are not iterable.
export async function* iterate(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

async function* asBytes(chunks: AsyncIterable<Uint8Array | string>): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of chunks) yield typeof chunk === 'string' ? new TextEncoder().encode(chunk) : chunk;
  } catch (cause) {
    throw new AfmlError('io', `The stream failed: ${messageOf(cause)}`, {
      remedy: 'Check its source, and try again.',
      cause,
    });
  }
}

const inMemory = (bytes: Uint8Array): RandomAccess => ({
  size: bytes.length,
  read: async (start, end) => bytes.subarray(start, end),
});

export const seekableFile = (name: string, random: RandomAccess): ByteFile => ({
  name,
  random,
  chunks: chunksOf(random),
});

export function toByteFile(source: ByteSource, name: string): ByteFile {
  if (typeof source === 'object' && source !== null) {
    if (ArrayBuffer.isView(source)) return seekableFile(name, inMemory(source));
    if ('byteLength' in source) return seekableFile(name, inMemory(new Uint8Array(source)));
    if ('getReader' in source) return { name, chunks: asBytes(iterate(source)) };
    if (Symbol.asyncIterator in source) return { name, chunks: asBytes(source) };
    if ('arrayBuffer' in source) {
      const read = async (start: number, end: number): Promise<Uint8Array> =>
        new Uint8Array(await source.slice(start, end).arrayBuffer());
      return seekableFile((source as File).name ?? name, { size: source.size, read });
    }
  }
  throw new AfmlError('bad-input', 'Expected a File, a Blob, bytes or a stream.', {
    remedy: 'Wrap text in new Blob([text]), or read a path with readMarket from @afml/data/node.',
  });
}

/** The items already taken, and then the rest. Leaving early closes the source. */
export async function* resume<Item>(taken: Item[], rest: AsyncIterator<Item>): AsyncGenerator<Item> {
  try {
    yield* taken.splice(0);
    for (let next = await rest.next(); !next.done; next = await rest.next()) yield next.value;
  } finally {
    await rest.return?.();
  }
}

/** The opening bytes of a file, and the file with those bytes still to be read. */
export async function peek(file: ByteFile, length: number): Promise<{ head: Uint8Array; file: ByteFile }> {
  const iterator = file.chunks[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  for (let size = 0; size < length;) {
    const next = await iterator.next();
    if (next.done) break;
    size += next.value.length;
    taken.push(next.value);
  }
  const head = concatRows([new Uint8Array(0), ...taken.map((chunk) => chunk.subarray(0, length))]);
  return { head, file: { ...file, chunks: resume(taken, iterator) } };
}

export async function wholeBytes({ chunks, random }: ByteFile): Promise<Uint8Array> {
  const parts: Uint8Array[] = [new Uint8Array(0)];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (Math.max(size, random?.size ?? 0) > readLimits.wholeBytes) {
      throw tooLarge(
        'A file that must be held whole',
        readLimits.wholeBytes,
        'Split it, or give the path of a CSV or Parquet file.',
      );
    }
    parts.push(chunk);
  }
  return concatRows(parts);
}

export const randomAccess = async (file: ByteFile): Promise<RandomAccess> =>
  file.random ?? inMemory(await wholeBytes(file));
