import { AfmlError, throwIfCancelled } from '@afml/core';
import type { Entry } from '@zip.js/zip.js';
import { damaged, tooLarge } from '../errors.js';
import { readLimits } from '../limits.js';
import { type ByteFile, type Chunks, chunksOf, type Host, type RandomAccess, randomAccess } from './byte-file.js';

const FREELY_EXPANDED_BYTES = 2 ** 24;
const STORED = 0;
const DEFLATED = 8;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, DEFLATED, 0, 0, 0, 0, 0, 0, 0xff);

const dataName = /\.(csv|tsv|txt|tab|psv|dat|parquet|pq|arrows?|feather|ipc|gz|zip)$/i;
const asideName = /(^|[\\/])(\.|_|~\$|(readme|licen[cs]e)[^\\/]*$)|status_report/i;

/** Whether a member of a folder or an archive is to be read. Hidden files, checksums and notes are not. */
export const isDataFile = (relativePath: string): boolean =>
  dataName.test(relativePath) && !asideName.test(relativePath);

/** Orders names as people do: part2 before part10. */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

function checkExpansion(expanded: number, compressed: number): void {
  const remedy = 'If it really is market data, unpack it first.';
  if (expanded > readLimits.decompressedBytes)
    throw tooLarge('The unpacked file', readLimits.decompressedBytes, remedy);
  if (expanded > FREELY_EXPANDED_BYTES && expanded > compressed * readLimits.compressionRatio) {
    throw new AfmlError(
      'limit',
      `This file expands more than ${readLimits.compressionRatio} times, which is past the limit.`,
      { remedy },
    );
  }
}

export async function* gunzip(chunks: Chunks, host: Host, format: string): AsyncGenerator<Uint8Array> {
  let compressed = 0;
  let expanded = 0;
  // Small pieces keep the count close to what the decompressor has consumed.
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += 2 ** 16) {
        compressed += Math.min(2 ** 16, chunk.length - at);
        yield chunk.subarray(at, at + 2 ** 16);
      }
    }
  }
  try {
    for await (const chunk of host.gunzip(counted())) {
      throwIfCancelled(host.run.signal);
      checkExpansion((expanded += chunk.length), compressed);
      yield chunk;
    }
  } catch (error) {
    throw damaged(error, format);
  }
}

/** A deflated member is a gzip stream without its frame. Framing it has the platform inflate it and check its CRC. */
async function* memberChunks(zip: RandomAccess, entry: Entry, host: Host): AsyncGenerator<Uint8Array> {
  const header = await zip.read(entry.offset, entry.offset + 30);
  const start = entry.offset + 30 + (header[26] | (header[27] << 8)) + (header[28] | (header[29] << 8));
  if (start + entry.compressedSize > zip.size) throw damaged('a member runs past its end', 'zip');
  const body = chunksOf(zip, start, start + entry.compressedSize);
  if (entry.compressionMethod === STORED) return yield* body;
  async function* framed(): AsyncGenerator<Uint8Array> {
    yield GZIP_HEADER;
    yield* body;
    yield new Uint8Array(Uint32Array.of(entry.crc32 ?? 0, entry.uncompressedSize).buffer);
  }
  yield* gunzip(framed(), host, 'zip');
}

async function listEntries(zip: RandomAccess): Promise<Entry[]> {
  const { Reader, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const reader = Object.assign(new Reader(undefined), {
    size: zip.size,
    readUint8Array: async (start: number, length: number) =>
      new Uint8Array(await zip.read(start, Math.min(start + length, zip.size))),
  });
  try {
    return await new ZipReader(reader).getEntries();
  } catch (error) {
    throw damaged(error, 'zip');
  }
}

/** The data files in a zip archive, in the order of their names. */
export async function unzip(file: ByteFile, host: Host): Promise<ByteFile[]> {
  const zip = await randomAccess(file);
  const all = (await listEntries(zip)).filter(({ directory }) => !directory);
  if (all.some(({ filename }) => filename === '[Content_Types].xml' || filename === 'content.xml')) {
    throw new AfmlError('bad-file', 'This is a spreadsheet workbook.', { remedy: 'Save the sheet as CSV UTF-8.' });
  }
  const entries = all.length === 1 ? all : all.filter(({ filename }) => isDataFile(filename));
  if (entries.length === 0)
    throw new AfmlError('bad-file', 'This archive holds no CSV, Parquet or Arrow file.', {
      remedy: 'Check that it is the right one.',
    });
  if (
    entries.some(({ encrypted, compressionMethod }) => encrypted || ![STORED, DEFLATED].includes(compressionMethod))
  ) {
    throw new AfmlError('bad-file', 'This archive is encrypted, or packed by a method other than deflate.', {
      remedy: 'Unpack it first.',
    });
  }
  checkExpansion(
    entries.reduce((total, entry) => total + entry.uncompressedSize, 0),
    zip.size,
  );
  return entries
    .sort((a, b) => compareNames(a.filename, b.filename))
    .map((entry) => ({ name: `${file.name}/${entry.filename}`, chunks: memberChunks(zip, entry, host) }));
}
