import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { AfmlError, messageOf } from '../errors/error.js';

const CAUSES: Record<string, [problem: string, remedy: string]> = {
  ENOENT: ['there is no such file or folder', 'Check the path'],
  ENOTDIR: ['part of the path is a file, not a folder', 'Check the path'],
  EEXIST: ['part of the path is a file, not a folder', 'Check the path'],
  EISDIR: ['it is a folder', 'Name a file'],
  EACCES: ['permission is denied', 'Change the permissions, or use another place'],
  EPERM: ['permission is denied', 'Change the permissions, or use another place'],
  EROFS: ['the folder is read-only', 'Use a place that can be written'],
  ENOSPC: ['the disk is full', 'Free some space, or use another disk'],
};
const NO_FOLDER = ['its folder cannot be made', 'Use a place that can be written'];

/** A file system failure as an error that names the file and the remedy. */
export function fileError(action: 'read' | 'write', file: string, cause: unknown): AfmlError {
  const { code = '', syscall } = cause as NodeJS.ErrnoException;
  // Node's recursive mkdir reports a read-only parent as a missing one.
  const known = syscall === 'mkdir' && code === 'ENOENT' ? NO_FOLDER : CAUSES[code];
  const [problem, remedy] = known ?? [messageOf(cause), 'Check the path and the disk'];
  return new AfmlError('io', `Cannot ${action} it: ${problem}`, { file, remedy, cause });
}

export async function readFileBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

/** A hidden name beside `path`, from which a rename is atomic. */
export const temporaryPath = (path: string): string => join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);

/** Raises, before some long work, the error that writing its results into `folder` would raise. It creates nothing. */
export function refuseUnwritable(folder: string): void {
  let existing = resolve(folder);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  const probe = temporaryPath(join(existing, 'probe'));
  try {
    // Permissions alone would not show a full disk.
    writeFileSync(probe, '\n');
  } catch (cause) {
    throw fileError('write', folder, cause);
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

/**
 * Writes each file whole or not at all, creating folders as needed. None is replaced until all are written. It is
 * synchronous, so that a signal handler never runs between its steps.
 */
export function writeFilesAtomic(files: Readonly<Record<string, Uint8Array | string>>): void {
  const staged = new Map<string, string>();
  let current = '';
  try {
    for (current of Object.keys(files)) {
      mkdirSync(dirname(current), { recursive: true });
      staged.set(current, temporaryPath(current));
      writeFileSync(staged.get(current) as string, files[current], { flush: true });
    }
    for (current of staged.keys()) renameSync(staged.get(current) as string, current);
  } catch (cause) {
    for (const temporary of staged.values()) rmSync(temporary, { force: true });
    throw fileError('write', current, cause);
  }
}

export function writeFileAtomic(path: string, data: Uint8Array | string): void {
  writeFilesAtomic({ [path]: data });
}
