import { concatRows } from '@afml/core';
import type { RandomAccess } from '../formats/byte-file.js';
import { readLimits } from '../limits.js';

const LINE_FEED = 10;
const RETURN = 13;
const QUOTE = 34;

/** Bytes of text that are parsed at a time. */
export const BLOCK_BYTES = 2 ** 20;

const RANGE_BYTES = 2 ** 21;
const PROBE_BYTES = 2 ** 13;

export interface ByteRange {
  start: number;
  end: number;
}

/** Where the last complete line ends, or 0. */
function lastLineEnd(bytes: Uint8Array): number {
  const end = bytes.lastIndexOf(LINE_FEED) + 1;
  // A final carriage return may be half of a pair.
  if (end === 0) return bytes.lastIndexOf(RETURN, -2) + 1;
  // A line with an odd number of quotation marks may be part of a cell that goes on.
  let quotes = 0;
  for (let at = end - 2, cut = end; at > 0; at--) {
    if (bytes[at] === QUOTE) quotes++;
    if (bytes[at] !== LINE_FEED) continue;
    if (quotes % 2 === 0) return cut;
    quotes = 0;
    cut = at + 1;
  }
  return end;
}

/** Regroups bytes into blocks of whole lines. A line past the limit ends the last block, for the parser to refuse. */
export async function* lineBlocks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += BLOCK_BYTES) {
      // A plain view, because the chunk may be one of Node's Buffers, whose methods differ.
      const piece = new Uint8Array(chunk.buffer, chunk.byteOffset + at, Math.min(BLOCK_BYTES, chunk.length - at));
      held.push(piece);
      size += piece.length;
      if (size < BLOCK_BYTES) continue;
      const bytes = concatRows(held);
      const end = lastLineEnd(bytes);
      held = [bytes.slice(end)];
      size -= end;
      if (end > 0) yield bytes.subarray(0, end);
      if (size > readLimits.lineBytes) return yield held[0];
    }
  }
  if (size > 0) yield concatRows(held);
}

/** Where a piece of about `length` bytes from `start` ends on a whole line: longer if it must be, and -1 past the limit. */
export function pieceEnd(bytes: Uint8Array, start: number, length: number): number {
  for (const tried of [length, readLimits.lineBytes + 2]) {
    if (start + tried >= bytes.length && bytes.length - start <= readLimits.lineBytes) return bytes.length;
    const end = lastLineEnd(bytes.subarray(start, start + tried));
    if (end > 0) return start + end;
  }
  return -1;
}

/** Cuts a seekable file into ranges of whole lines, looking only at the bytes before each cut. */
export async function* lineRanges({ size, read }: RandomAccess): AsyncGenerator<ByteRange> {
  for (let start = 0; start < size;) {
    let end = Math.min(size, start + RANGE_BYTES);
    for (const length of end < size ? [PROBE_BYTES, readLimits.lineBytes + 2] : []) {
      const cut = lastLineEnd(await read(end - length, end));
      if (cut === 0) continue;
      end += cut - length;
      break;
    }
    yield { start, end };
    start = end;
  }
}
