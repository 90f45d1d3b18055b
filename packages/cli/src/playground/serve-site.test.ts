import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { afml, scratchFolder } from '../fixtures/afml.js';
import { serveSite } from './serve-site.js';

async function served() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'site/assets'), { recursive: true });
  const files = { 'outside.csv': 'outside', 'site/index.html': 'page', 'site/assets/a.js': 'script' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const server = await serveSite(join(folder, 'site'), 0);
  onTestFinished(() => void server.close());
  const { address, port } = server.address() as AddressInfo;
  // Unlike fetch, this sends a path just as it is written.
  async function ask(path: string, method = 'GET') {
    const sent = request({ host: address, port, path, method, agent: false }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { address, port, ask };
}

test('the site is served on loopback, with the headers that let workers share memory', async () => {
  const { address, ask } = await served();
  expect(address).toBe('127.0.0.1');
  expect((await ask('/?from=link')).body).toBe('page');
  expect(await ask('/assets/a.js')).toMatchObject({
    body: 'script',
    headers: {
      'content-type': 'text/javascript; charset=utf-8',
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    },
  });
});

test('nothing outside the site is served, and nothing is accepted', async () => {
  const { ask } = await served();
  for (const path of ['/../outside.csv', '/assets/../../outside.csv', '/%2e%2e/outside.csv', '/assets', '/%'])
    expect((await ask(path)).status, path).toBe(404);
  expect((await ask('/', 'POST')).status).toBe(405);
});

test('a port that is taken, or is no port, is refused with a remedy', async () => {
  const { port } = await served();
  await expect(serveSite(scratchFolder(), port)).rejects.toThrow(/--port.*cannot be used.*Choose another/);
  expect(afml(['playground', '--port', '70000'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('65535'),
  });
});
