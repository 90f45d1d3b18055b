import { resolve } from 'node:path';
import { readMarket } from '@afml/data/node';
import type { Platform } from '../platform.js';
import { openLedger } from './ledger-folder.js';

export const platform: Platform = {
  readMarket: (files, options, { folder, executor, signal }) =>
    readMarket(
      [files].flat().map((file) => (folder ? resolve(folder, file) : file)),
      { ...options, executor: executor?.local ?? executor, signal },
    ),
  async loadPlugins(plugins, folder) {
    // Imported late, because most studies list none.
    return plugins.length === 0 ? [] : [...(await (await import('@afml/plugins/node')).loadPlugins(plugins, folder))];
  },
  defaultLedger: () => openLedger(),
};
