import { concatRows } from '@afml/core';
import { readLimits } from '../limits.js';

const LINE_FEED = 10;
const RETURN = 13;
const QUOTE = 34;

/** Bytes of text that are parsed at a time. */
export const BLOCK_BYTES = 2 ** 20;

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

/** The number of lines before the first one that is too long, or -1. */
export function overlongLine(text: string): number {
  for (let start = 0; text.length - start > readLimits.lineBytes;) {
    const end = text.lastIndexOf('\n', start + readLimits.lineBytes);
    if (end < start) return text.slice(0, start).split('\n').length - 1;
    start = end + 1;
  }
  return -1;
}
