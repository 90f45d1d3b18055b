import { concatRows } from '@afml/core';
import { tooLarge } from '../errors.js';
import { readLimits } from '../limits.js';
import type { RandomAccess } from './byte-file.js';

const MAGIC_BYTES = 8;
/** The footer's length, and the magic again. */
const TAIL_BYTES = 10;
const BLOCK_BYTES = 24;
/** Slots in the footer's FlatBuffers table. */
const DICTIONARIES = 8;
const RECORD_BATCHES = 10;

/** A list in the footer, and the bytes of the file that its entries point to. */
function blockList(footer: DataView, slot: number): { at: number; blocks: { start: number; end: number }[] } {
  const table = footer.getInt32(0, true);
  const slots = table - footer.getInt32(table, true);
  const field = slot < footer.getInt16(slots, true) ? footer.getInt16(slots + slot, true) : 0;
  if (field === 0) return { at: -1, blocks: [] };
  const at = table + field + footer.getInt32(table + field, true);
  const blocks = [];
  for (let entry = at + 4; blocks.length < footer.getInt32(at, true); entry += BLOCK_BYTES) {
    const start = Number(footer.getBigInt64(entry, true));
    blocks.push({
      start,
      end: start + footer.getInt32(entry + 8, true) + Number(footer.getBigInt64(entry + 16, true)),
    });
  }
  return { at, blocks };
}

/**
 * The library decodes only whole files. So each record batch of an Arrow file is given as a small file of its own: the
 * dictionaries, the batch, and the footer with its lists pointing at those.
 */
export async function arrowBatches({ size, read }: RandomAccess): Promise<(() => Promise<Uint8Array>)[]> {
  const tail = await read(Math.max(0, size - TAIL_BYTES), size);
  const footerStart = size - TAIL_BYTES - new DataView(tail.buffer, tail.byteOffset).getUint32(0, true);
  if (new TextDecoder().decode(tail.subarray(4)) !== 'ARROW1' || footerStart < MAGIC_BYTES)
    throw new Error('it has no footer');
  const magic = new Uint8Array(await read(0, MAGIC_BYTES));
  const original = new Uint8Array(await read(footerStart, size));
  const dictionaries = blockList(new DataView(original.buffer), DICTIONARIES);
  const batches = blockList(new DataView(original.buffer), RECORD_BATCHES);
  return batches.blocks.map((batch) => async () => {
    const footer = original.slice();
    const view = new DataView(footer.buffer);
    view.setInt32(batches.at, 1, true);
    const parts = [magic];
    let offset = MAGIC_BYTES;
    for (const [index, { start, end }] of [...dictionaries.blocks, batch].entries()) {
      if (!(start >= 0 && start < end && end <= footerStart)) throw new Error('a batch lies outside it');
      const entry = index < dictionaries.blocks.length ? dictionaries.at + index * BLOCK_BYTES : batches.at;
      view.setBigInt64(entry + 4, BigInt(offset), true);
      offset += end - start;
      if (offset > readLimits.wholeBytes)
        throw tooLarge('A record batch', readLimits.wholeBytes, 'Write the file with smaller batches.');
      parts.push(new Uint8Array(await read(start, end)));
    }
    return concatRows([...parts, footer]);
  });
}
