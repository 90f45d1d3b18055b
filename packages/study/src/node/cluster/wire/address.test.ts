import { once } from 'node:events';
import { createServer } from 'node:net';
import { inspect } from 'node:util';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { parseAddress } from './address.js';
import { connect } from './connection.js';

afterEach(() => vi.unstubAllEnvs());

test('a URL gives the host, port, database, user, password and TLS', () => {
  expect(parseAddress('rediss://ann:p%40ss%2F@redis.example:7000/3')).toEqual({
    shown: 'redis.example:7000',
    options: {
      host: 'redis.example',
      port: 7000,
      db: 3,
      username: 'ann',
      password: 'p@ss/',
      tls: { servername: 'redis.example' },
    },
  });
});

test('the URL and the password may come from the environment', () => {
  vi.stubEnv('AFML_REDIS_URL', 'redis://[::1]');
  vi.stubEnv('AFML_REDIS_PASSWORD', 'a/b#c');
  expect(parseAddress().options).toEqual({ host: '::1', port: 6379, db: 0, password: 'a/b#c' });
});

test.each([
  'hunter2',
  ':hunter2@host',
  'hunter2:6379',
  'http://:hunter2@host',
  'redis:/:hunter2@host',
  'redis://:hunter2',
  'redis://:hunter2@',
  'redis://:hunter2@host:port',
  'redis://:hunter2%zz@host',
  'redis://:hunter2/x@host',
  'redis://ann:12/hunter2@host',
  'redis://ann:12#hunter2@host',
  'redis://host?password=hunter2',
])('the malformed URL %s is refused without being quoted', async (url) => {
  const error = await Promise.resolve(url)
    .then(parseAddress)
    .catch((thrown) => thrown);
  expect(error.code).toBe('bad-option');
  expect(inspect(error, { depth: null })).not.toContain('hunter2');
});

test.each([
  [
    'quotes the password back',
    (socket) => socket.on('data', () => socket.write("-ERR unknown 'AUTH' 'hunter2'\r\n")),
    'ERR',
  ],
  ['never answers', (socket) => socket.resume(), 'no answer'],
])('a server that %s is an error without the password', async (_, serve, reason) => {
  const server = createServer((socket) => serve(socket.on('error', () => {}))).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const error = await connect(parseAddress(`redis://:hunter2@127.0.0.1:${server.address().port}`)).catch((e) => e);
  expect(error).toMatchObject({ code: 'unavailable', message: expect.stringContaining(`(${reason})`) });
  expect(inspect(error, { depth: null })).not.toContain('hunter2');
});
