import { type Codec, CompressionType, type DataType, setCompressionCodec, tableFromIPC, Type } from '@uwdata/flechette';
import { decompress as decompressZstd } from 'fzstd';
import lz4 from 'lz4js';
import type { TimeType } from '../cells/time-format.js';
import { damaged, tooLarge } from '../errors.js';
import type { Request } from '../layout/layout.js';
import { readLimits } from '../limits.js';
import { type ByteFile, type Host, wholeBytes } from './byte-file.js';
import { type ColumnarFile, openColumnar } from './columnar.js';
import type { OpenTable } from './open.js';

function timeType(type: DataType): TimeType | undefined {
  if (type.typeId === Type.Timestamp) return type.timezone ? 'instant' : 'local';
  return type.typeId === Type.Date ? 'local' : undefined;
}

function describe(bytes: Uint8Array): ColumnarFile {
  let expanded = 0;
  const decoder = (decode: (packed: Uint8Array, size: number) => Uint8Array): Codec => ({
    decode(packed, size) {
      expanded += size;
      if (expanded > readLimits.wholeBytes)
        throw tooLarge('The unpacked Arrow file', readLimits.wholeBytes, 'Split it, or use Parquet.');
      return decode(packed, size);
    },
    // The library stores a buffer unpacked when its codec does not shorten it.
    encode: (plain) => plain,
  });
  setCompressionCodec(
    CompressionType.LZ4_FRAME,
    decoder((packed, size) => lz4.decompress(packed, size)),
  );
  setCompressionCodec(
    CompressionType.ZSTD,
    decoder((packed, size) => decompressZstd(packed, new Uint8Array(size))),
  );
  const table = tableFromIPC(bytes, { useBigInt: true });
  return {
    names: table.schema.fields.map(({ name }) => name),
    timeTypes: table.schema.fields.map(({ type }) => timeType(type)),
    batchRows: table.children[0]?.data.map(({ length }) => length) ?? [],
    async read(batch, column) {
      try {
        return Array.from(table.children[column].data[batch]);
      } catch (error) {
        throw damaged(error, 'Arrow');
      }
    },
  };
}

export async function openArrow(file: ByteFile, request: Request, host: Host): Promise<OpenTable> {
  const columnar = await wholeBytes(file)
    .then(describe)
    .catch((error) => Promise.reject(damaged(error, 'Arrow')));
  return openColumnar(columnar, request, host);
}
