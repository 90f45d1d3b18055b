import manifest from '../../package.json' with { type: 'json' };
import type { LibraryFiles } from '../library/files.js';

async function fetchAsset(url: URL): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} answered ${response.status}`);
  return response;
}

/** A bundler copies the files that are named in this way, and rewrites their addresses. */
export async function readLibraryFiles(): Promise<LibraryFiles> {
  const [glue, binary] = await Promise.all([
    fetchAsset(new URL('ml-xgboost/dist/wasm/xgboost.js', import.meta.url)),
    fetchAsset(new URL('ml-xgboost/dist/wasm/xgboost.wasm', import.meta.url)),
  ]);
  return { glue: await glue.text(), binary: await binary.arrayBuffer() };
}

export const { version } = manifest;
