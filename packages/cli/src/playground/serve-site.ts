import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join, sep } from 'node:path';
import { AfmlError, messageOf } from '@afml/core';

export const LOOPBACK = '127.0.0.1';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.wasm': 'application/wasm',
};

const HEADERS = {
  // These two let the page's workers share memory.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  // Workers take their policy from this header, not from the page's, so plugin code cannot send data elsewhere.
  'Content-Security-Policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

interface Asset {
  type: string;
  body: Buffer;
}

/** The site is read whole at the start, so a request's path is only ever a key, and never reaches the file system. */
async function readSite(folder: string): Promise<Map<string, Asset>> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => extname(name) in CONTENT_TYPES);
  const site = new Map<string, Asset>();
  for (const name of names) {
    const asset = { type: CONTENT_TYPES[extname(name)], body: await readFile(join(folder, name)) };
    site.set(name === 'index.html' ? '/' : `/${name.replaceAll(sep, '/')}`, asset);
  }
  return site;
}

/** Serves a folder of static files to this machine only. */
export async function serveSite(folder: string, port: number): Promise<Server> {
  const site = await readSite(folder);
  const server = createServer(({ method, url = '' }, response) => {
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const asset = site.get(url.split('?')[0].replace(/^\/index\.html$/, '/'));
    if (!asset) return void response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');
    response.writeHead(200, { ...HEADERS, 'Content-Type': asset.type, 'Content-Length': asset.body.length });
    response.end(asset.body);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    throw new AfmlError('unavailable', `Port ${port} cannot be used: ${messageOf(cause)}`, {
      cause,
      option: '--port',
      remedy: 'Choose another, or 0 for any that is free',
    });
  }
  return server;
}
