import { createHash } from 'node:crypto';
import { type FileHandle, mkdir, open, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { containerParts, decodeContainer } from '@afml/core';
import { temporaryPath } from '@afml/core/node';
import type { ByteFile } from '../read/formats/byte-file.js';
import type { ReadSettings } from '../read/options.js';
import type { WholeRead } from '../read/pipeline.js';
import { readWholeFile } from './files.js';

const KIND = 'column cache';
const MOST_BYTES = 2 ** 31;
const LARGEST_ENTRY_BYTES = 2 ** 30;
/** Smaller files are parsed as fast as they are looked up. */
const SMALLEST_FILE_BYTES = 2 ** 18;
const ENTRY_NAME = /^\.?[\da-f]{64}\.afml/;

/** Where parsed columns are kept. It is safe to delete at any time. */
export function cacheFolder(): string {
  const { AFML_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (AFML_CACHE_DIR) return resolve(AFML_CACHE_DIR);
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, 'afml');
  if (process.platform === 'win32' && LOCALAPPDATA) return join(LOCALAPPDATA, 'afml', 'cache');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'afml');
}

let readerStamp: Promise<number[]> | undefined;

/** Changes when the reader's own code is upgraded or rebuilt. */
async function stampReader(): Promise<number[]> {
  const folder = fileURLToPath(new URL('../read', import.meta.url));
  const names = (await readdir(folder, { recursive: true }))
    .filter((name) => /(?<!\.d|\.test)\.[jt]s$/.test(name))
    .sort();
  return Promise.all(names.map(async (name) => (await stat(join(folder, name))).ctimeMs));
}

/**
 * The entry for these files as they are now. The change time is part of the key because, unlike the modification time,
 * no program can set it. A file changed within the last tick of its disk's clock could change again unseen, so it has none.
 */
async function entryPath(files: ByteFile[], settings: ReadSettings): Promise<string | undefined> {
  const stats = await Promise.all(files.map(({ name }) => stat(name)));
  if (stats.some(({ ctimeMs }) => Date.now() - ctimeMs < (ctimeMs % 1000 === 0 ? 2000 : 20))) return undefined;
  if (stats.some(({ size }, at) => size !== files[at].random?.size)) return undefined;
  const identities = stats.map(({ dev, ino, size, mtimeMs, ctimeMs }, at) => [
    files[at].name,
    dev,
    ino,
    size,
    mtimeMs,
    ctimeMs,
  ]);
  const key = JSON.stringify([await (readerStamp ??= stampReader()), process.versions.tz, identities, settings]);
  return join(cacheFolder(), `${createHash('sha256').update(key).digest('hex')}.afml`);
}

type Stored = Omit<WholeRead, 'rows'> & { rows: Omit<WholeRead['rows'], 'values'>; values: [string, Float64Array][] };

async function load(path: string): Promise<WholeRead> {
  const { rows, values, ...rest } = decodeContainer<Stored>(await readWholeFile(path), KIND);
  await utimes(path, new Date(), new Date()).catch(() => {});
  return { ...rest, rows: { ...rows, values: new Map(values) } };
}

/** Removes the entries that were used longest ago, until the rest fit. It touches no other file. */
export async function evict(folder: string, mostBytes: number): Promise<void> {
  const paths = (await readdir(folder)).filter((name) => ENTRY_NAME.test(name)).map((name) => join(folder, name));
  const entries = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
  let total = 0;
  for (const { path, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    total += stats.size;
    if (total > mostBytes) await rm(path, { force: true });
  }
}

async function writeAll(handle: FileHandle, bytes: Uint8Array): Promise<void> {
  for (let at = 0; at < bytes.length;) at += (await handle.write(bytes, at)).bytesWritten;
}

/** Each part is made while the one before it is being written. */
async function writeParts(path: string, parts: Iterable<Uint8Array>): Promise<void> {
  const handle = await open(path, 'w');
  let writing = Promise.resolve();
  try {
    for (const part of parts) {
      await writing;
      writing = writeAll(handle, part);
    }
  } finally {
    await writing.finally(() => handle.close());
  }
}

// Not flushed to the disk: the checksum shows a damaged entry, which is then parsed again.
async function store(path: string, { rows: { values, ...rows }, ...rest }: WholeRead): Promise<void> {
  if (rows.time.byteLength * (values.size + 2) > LARGEST_ENTRY_BYTES) return;
  await mkdir(cacheFolder(), { recursive: true, mode: 0o700 });
  const temporary = temporaryPath(path);
  try {
    await writeParts(temporary, containerParts(KIND, { ...rest, rows, values: [...values] } satisfies Stored));
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
  await evict(cacheFolder(), MOST_BYTES);
}

/** The cached columns of the files, or else those that `parse` gives. No failure of the cache fails a read. */
export async function cached(
  files: ByteFile[],
  settings: ReadSettings,
  parse: () => Promise<WholeRead>,
): Promise<WholeRead> {
  const size = files.reduce((total, { random }) => total + (random?.size ?? 0), 0);
  if (size < SMALLEST_FILE_BYTES || !files.every(({ rangeTask }) => rangeTask)) return parse();
  const locate = (): Promise<string | undefined> => entryPath(files, settings).catch(() => undefined);
  const path = await locate();
  const found = path && (await load(path).catch(() => undefined));
  if (found) return found;
  const read = await parse();
  // The files may have changed while they were read.
  if (path && path === (await locate())) await store(path, read).catch(() => {});
  return read;
}
