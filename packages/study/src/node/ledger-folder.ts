import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileError, readFileBytes, writeFileAtomic } from '@afml/core/node';
import { Ledger } from '../ledger/ledger.js';

/** The ledger in a folder, which is created with the first trial. */
export function openLedger(folder = '.afml'): Ledger {
  const place = resolve(folder);
  return new Ledger({
    place,
    list: () =>
      readdir(place).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return [];
        throw fileError('read', place, error);
      }),
    read: (name) => readFileBytes(join(place, name)),
    write: async (name, bytes) => writeFileAtomic(join(place, name), bytes),
  });
}
