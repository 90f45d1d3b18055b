import {
  type Codec,
  CompressionType,
  type DataType,
  setCompressionCodec,
  type Table,
  tableFromIPC,
  Type,
  type TypeMap,
} from '@uwdata/flechette';
import { decompress as decompressZstd } from 'fzstd';
import type { TimeType } from '../cells/time-format.js';
import { damaged, noRows, tooLarge } from '../errors.js';
import type { Request } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { arrowBatches } from './arrow-batches.js';
import { type ByteFile, type Host, peek, randomAccess, wholeBytes } from './byte-file.js';
import { type ColumnarFile, openColumnar } from './columnar.js';
import { unpackLz4Frame } from './lz4-frame.js';
import type { OpenTable } from './open.js';

function timeType(type: DataType): TimeType | undefined {
  if (type.typeId === Type.Timestamp) return type.timezone ? 'instant' : 'local';
  return type.typeId === Type.Date ? 'local' : undefined;
}

function decode(bytes: Uint8Array): Table<TypeMap> {
  let expanded = 0;
  const decoder = (unpack: (packed: Uint8Array, size: number) => Uint8Array): Codec => ({
    decode(packed, size) {
      expanded += size;
      if (expanded > readLimits.wholeBytes)
        throw tooLarge('The unpacked Arrow data', readLimits.wholeBytes, 'Write it as Feather, in smaller batches.');
      return unpack(packed, size);
    },
    // The library stores a buffer unpacked when its codec does not shorten it.
    encode: (plain) => plain,
  });
  setCompressionCodec(CompressionType.LZ4_FRAME, decoder(unpackLz4Frame));
  setCompressionCodec(
    CompressionType.ZSTD,
    decoder((packed, size) => decompressZstd(packed, new Uint8Array(size))),
  );
  return tableFromIPC(bytes, { useBigInt: true });
}

async function describe(file: ByteFile): Promise<ColumnarFile> {
  const { head, file: rest } = await peek(file, 1);
  // Arrow's stream format has no index of its batches.
  const parts = head[0] === 0xff ? [() => wholeBytes(rest)] : await arrowBatches(await randomAccess(rest));
  if (parts.length === 0) throw noRows();
  let held = { part: 0, table: parts[0]().then(decode) };
  const first = await held.table;
  const { fields } = first.schema;
  return {
    names: fields.map(({ name }) => name),
    timeTypes: fields.map(({ type }) => timeType(type)),
    clockDigits: fields.map(({ type }) => (type.typeId === Type.Time ? 3 * type.unit : undefined)),
    batches: parts.length > 1 ? parts.length : (first.children[0]?.data.length ?? 0),
    async read(batch, column) {
      try {
        if (parts.length > 1 && held.part !== batch) held = { part: batch, table: parts[batch]().then(decode) };
        const { data } = (await held.table).children[column];
        return Array.from(data[parts.length > 1 ? 0 : batch] ?? []);
      } catch (error) {
        throw damaged(error, 'Arrow');
      }
    },
  };
}

export async function openArrow(file: ByteFile, request: Request, host: Host): Promise<OpenTable> {
  const columnar = await describe(file).catch((error) => Promise.reject(damaged(error, 'Arrow')));
  return openColumnar(columnar, request, host);
}
