import { rmSync, statSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isAfmlError, type RunOptions, throwIfCancelled } from '@afml/core';
import { fileError, temporaryPath } from '@afml/core/node';
import { encodeChunks, formatOfName, type Tables } from '../write/encode.js';

/**
 * Writes ticks, bars or a panel, whole or chunk by chunk, as CSV, Parquet or Arrow according to the extension. The file
 * appears complete or not at all.
 */
export async function writeTable(
  path: string,
  tables: Tables,
  { signal }: Pick<RunOptions, 'signal'> = {},
): Promise<void> {
  const format = formatOfName(path);
  const temporary = temporaryPath(path);
  // A second Ctrl-C ends the process without unwinding.
  const discard = (): void => rmSync(temporary, { force: true });
  process.once('exit', discard);
  try {
    await mkdir(dirname(path), { recursive: true });
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw fileError('write', path, { code: 'EISDIR' });
    await writeFile(temporary, encodeChunks(tables, format), { signal });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throwIfCancelled(signal);
    throw !isAfmlError(error) && (error as NodeJS.ErrnoException).syscall ? fileError('write', path, error) : error;
  } finally {
    process.off('exit', discard);
  }
}
