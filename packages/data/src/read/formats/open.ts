import { AfmlError } from '@afml/core';
import { located } from '../errors.js';
import type { Layout, Request } from '../layout/layout.js';
import type { Block } from '../row-reader.js';
import { gunzip, unzip } from './archives.js';
import { type ByteFile, type Host, peek } from './byte-file.js';
import { openText } from './text.js';

/** One table, whatever format it came in. */
export interface OpenTable {
  layout: Layout;
  blocks: AsyncIterable<Block>;
}

const DEEPEST_NESTING = 2;

const unreadable: [magic: RegExp, problem: string, remedy: string][] = [
  [/^(fffe|feff)/, 'This text is in UTF-16.', 'Save it as CSV UTF-8.'],
  [/^d0cf11e0/, 'This is a spreadsheet workbook.', 'Save the sheet as CSV UTF-8.'],
  [/^46454131/, 'This is a Feather version 1 file.', 'Write it again as version 2, which is the default in pandas.'],
  [
    /^(28b52ffd|425a68..314159|fd377a58|377abcaf|52617221)/,
    'This file is packed by a method other than gzip or zip.',
    'Unpack it first.',
  ],
  [/^(efbbbf)?(7b22|5b7b|5b5b|7b0a|5b0a)/, 'This is JSON.', 'Convert it to CSV or Parquet.'],
  [
    /^(efbbbf)?3c(21|3f|68746d6c)/,
    'This is a web page, which is what a failed download often leaves.',
    'Download the data again.',
  ],
  [
    /^(..)*00/,
    'This is not UTF-8 text, Parquet or Arrow.',
    'Export it as CSV UTF-8. A tar archive must be unpacked first.',
  ],
];

/** The tables in a file, which is recognised by its first bytes and not by its name. */
export async function* openTables(
  given: ByteFile,
  request: Request,
  host: Host,
  depth = 0,
): AsyncGenerator<OpenTable & { name: string }> {
  try {
    const { head, file } = await peek(given, 512);
    const { name } = file;
    const magic = Array.from(head.subarray(0, 512), (byte) => byte.toString(16).padStart(2, '0')).join('');
    if (/^(1f8b|504b0[357])/.test(magic)) {
      if (depth >= DEEPEST_NESTING)
        throw new AfmlError('limit', 'Archives are nested too deeply.', { remedy: 'Unpack the outer one first.' });
      const members = magic.startsWith('1f8b')
        ? [{ name, chunks: gunzip(file.chunks, host, 'gzip') }]
        : await unzip(file, host);
      for (const member of members) yield* openTables(member, request, host, depth + 1);
    } else if (magic.startsWith('50415231')) {
      yield { name, ...(await (await import('./parquet.js')).openParquet(file, request, host)) };
    } else if (/^(4152524f5731|ffffffff)/.test(magic)) {
      yield { name, ...(await (await import('./arrow.js')).openArrow(file, request, host)) };
    } else {
      const refusal = unreadable.find(([pattern]) => pattern.test(magic));
      if (refusal) throw new AfmlError('bad-file', refusal[1], { remedy: refusal[2] });
      yield { name, ...(await openText(file, request, host)) };
    }
  } catch (error) {
    throw located(error, { file: given.name });
  }
}
