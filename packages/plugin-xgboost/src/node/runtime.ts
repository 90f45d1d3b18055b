import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { LibraryFiles } from '../library/files.js';

const require = createRequire(import.meta.url);

export const { version } = require('../../package.json') as { version: string };

export async function readLibraryFiles(): Promise<LibraryFiles> {
  return {
    glue: await readFile(require.resolve('ml-xgboost/dist/wasm/xgboost.js'), 'utf8'),
    binary: await readFile(require.resolve('ml-xgboost/dist/wasm/xgboost.wasm')),
  };
}
