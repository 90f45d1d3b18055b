import { closeSync, openSync, readSync } from 'node:fs';
import { defineTask } from '@afml/core';
import { fileError } from '@afml/core/node';
import { damaged } from '../read/errors.js';
import type { FileRange } from '../read/formats/byte-file.js';
import { parseBlock, type TextTask } from '../read/text/parse-block.js';

let scratch = new Uint8Array(0);

/** The bytes of a range, valid until the next call. */
function readIntoScratch({ path, start, end }: FileRange): Uint8Array {
  const length = end - start;
  if (scratch.length < length) scratch = new Uint8Array(length);
  let filled = 0;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    for (let more = 1; more > 0 && filled < length; filled += more)
      more = readSync(descriptor, scratch, filled, length - filled, start + filled);
  } catch (cause) {
    throw fileError('read', path, cause);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  if (filled < length) throw damaged('it shrank while it was read', 'text');
  return scratch.subarray(0, length);
}

/** A worker reads its own lines from the disk, which spares copying them to it. */
export const parseRangeTask: TextTask<FileRange> = defineTask({
  id: 'parse-file-range',
  module: import.meta.url,
  run: (shared, { source, skipLines }) => parseBlock(shared, readIntoScratch(source), skipLines),
});
