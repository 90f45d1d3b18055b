import lz4 from 'lz4js';

const MAGIC = 0x184d2204;
const HAS_BLOCK_CHECKSUMS = 0x10;
const HAS_CONTENT_SIZE = 0x08;
const STORED = 2 ** 31;

/**
 * Unpacks an LZ4 frame of a known size. The library's own frame reader looks for a block's checksum before the block
 * and not after it, and so gives wrong bytes, with no error, for what Polars writes.
 */
export function unpackLz4Frame(packed: Uint8Array, size: number): Uint8Array {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  if (view.getUint32(0, true) !== MAGIC) throw new Error('a buffer is not LZ4');
  const flags = packed[4];
  const plain = new Uint8Array(size);
  let filled = 0;
  for (let at = flags & HAS_CONTENT_SIZE ? 15 : 7, header; (header = view.getUint32(at, true)) !== 0;) {
    const length = header % STORED;
    const block = packed.subarray(at + 4, at + 4 + length);
    if (header >= STORED) plain.set(block, filled);
    filled = header >= STORED ? filled + length : lz4.decompressBlock(block, plain, 0, block.length, filled);
    at += 4 + length + (flags & HAS_BLOCK_CHECKSUMS ? 4 : 0);
  }
  if (filled !== size) throw new Error('a buffer has the wrong length');
  return plain;
}
