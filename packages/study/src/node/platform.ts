import { resolve } from 'node:path';
import { readMarket } from '@afml/data/node';
import type { Platform } from '../platform.js';
import { openLedger } from './ledger-folder.js';

export const platform: Platform = {
  readMarket: (files, options, { folder, executor, signal }) =>
    readMarket(
      [files].flat().map((file) => (folder ? resolve(folder, file) : file)),
      { ...options, executor, signal },
    ),
  loadPlugins: async () => [],
  defaultLedger: () => openLedger(),
};
