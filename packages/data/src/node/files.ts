import { createReadStream } from 'node:fs';
import { open, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { createGunzip } from 'node:zlib';
import { AfmlError } from '@afml/core';
import { fileError } from '@afml/core/node';
import { compareNames, isDataFile } from '../read/formats/archives.js';
import { type ByteFile, type ByteSource, type Chunks, seekableFile, toByteFile } from '../read/formats/byte-file.js';
import { parseRangeTask } from './parse-range.js';

/** The path of a file or a folder, a stream or bytes; or a list of them. */
export type MarketSource = string | URL | ByteSource | readonly (string | URL | ByteSource)[];

// Node's DecompressionStream buffers thousands of chunks ahead of a slow reader, and zlib does not.
export const gunzip = (chunks: Chunks): Chunks =>
  pipeline(Readable.from(chunks, { objectMode: false }), createGunzip({ chunkSize: 2 ** 18 }), () => {});

// Opened for each read, so that no way of stopping early can leave a descriptor open.
async function readRange(path: string, start: number, end: number): Promise<Uint8Array> {
  try {
    const handle = await open(path);
    try {
      const bytes = Buffer.allocUnsafeSlow(Math.max(0, end - start));
      let filled = 0;
      for (let more = 1; more > 0 && filled < bytes.length; filled += more) {
        more = (await handle.read(bytes, filled, Math.min(bytes.length - filled, 2 ** 30), start + filled)).bytesRead;
      }
      return new Uint8Array(bytes.buffer, 0, filled);
    } finally {
      await handle.close();
    }
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

export const readWholeFile = async (path: string): Promise<Uint8Array> => readRange(path, 0, (await stat(path)).size);

async function* pipeChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path);
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

async function filesAt(path: string, nested = false): Promise<ByteFile[]> {
  const failed = (cause: unknown): Promise<never> => Promise.reject(fileError('read', path, cause));
  const stats = await stat(path).catch(failed);
  if (stats.isFile())
    return [
      {
        ...seekableFile(path, { size: stats.size, read: (start, end) => readRange(path, start, end) }),
        rangeTask: parseRangeTask,
      },
    ];
  if (!stats.isDirectory()) return [{ name: path, chunks: pipeChunks(path) }];
  // A folder that is named like a data file is listed along with its contents.
  if (nested) return [];
  const names = (await readdir(path, { recursive: true }).catch(failed)).filter(isDataFile).sort(compareNames);
  const files = (await Promise.all(names.map((name) => filesAt(join(path, name), true)))).flat();
  if (files.length > 0) return files;
  throw new AfmlError('bad-input', 'This folder holds no CSV, Parquet or Arrow file.', {
    file: path,
    remedy: 'Check the path.',
  });
}

/** The files that a source names. A folder gives its data files, subfolders included, in the order of their names. */
export async function listFiles(source: MarketSource): Promise<ByteFile[]> {
  const list = [source].flat();
  const found = list.map((item, at) => {
    if (typeof item === 'string') return filesAt(item);
    return item instanceof URL
      ? filesAt(fileURLToPath(item))
      : [toByteFile(item, list.length > 1 ? `input ${at + 1}` : 'input')];
  });
  return (await Promise.all(found)).flat();
}
