import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeTable, syntheticTicks } from '@afml/data';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort, hasRedis, launch, startRedis } from '../../../study/src/node/cluster/fixtures/redis.js';
import { AFML, scratchFolder } from '../fixtures/afml.js';

const PASSWORD = 'correct-horse';
const STUDY = {
  data: 'trades.csv',
  primary: { id: 'moving-average-crossover', options: { fast: 1, slow: 10 } },
  model: { id: 'random-forest-classifier', options: { nEstimators: 10, maxDepth: 2 } },
  validation: { nSplits: 4, nGroups: 4 },
};
const withPassword = (url: string, password = PASSWORD) => url.replace('//', `//:${password}@`);

function start(args: string[], { cwd = scratchFolder(), env = {} } = {}) {
  const cache = { AFML_CACHE_DIR: join(cwd, '.cache'), AFML_REDIS_URL: '', AFML_REDIS_PASSWORD: '' };
  const started = launch(process.execPath, [AFML, ...args], { cwd, env: { ...process.env, ...cache, ...env } });
  onTestFinished(async () => void (await started.kill()));
  return started;
}

async function redis(options = {}) {
  const server = await startRedis({ password: PASSWORD, ...options });
  onTestFinished(server.stop);
  return server;
}

async function expectRefusal(args: string[], message: RegExp) {
  const { status, stdout, stderr } = await start(args).exited;
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(stderr).not.toContain(PASSWORD);
}

test.each(['run', 'calibrate', 'worker'])('%s exits 2 when Redis cannot be reached', async (command) => {
  const port = await freePort();
  const url = withPassword(`redis://127.0.0.1:${port}`);
  await expectRefusal([command, '--redis', url], new RegExp(`127.0.0.1:${port} cannot be reached \\(ECONNREFUSED\\)`));
});

test.each([
  [['worker'], /No Redis URL/],
  [['run', '--redis', `redis://:${PASSWORD}/@127.0.0.1`], /URL is malformed/],
  [['worker', `--reddis=redis://:${PASSWORD}@127.0.0.1`], /unknown option/],
  [['run', `redis://:${PASSWORD}@127.0.0.1`], /\*\*\*@127/],
])('%j exits 2 and shows no password', expectRefusal);

describe.skipIf(!hasRedis)('with a Redis (needs redis-server)', () => {
  test('no worker, a wrong password, a missing database and an unknown certificate each exit 2', async () => {
    const [plain, secure] = await Promise.all([redis(), redis({ tls: true })]);
    await Promise.all([
      expectRefusal(['run', '--redis', withPassword(plain.url)], /No worker is connected.*afml worker/),
      expectRefusal(['worker', '--redis', withPassword(plain.url, `${PASSWORD}!`)], /WRONGPASS/),
      expectRefusal(['worker', '--redis', plain.url], /NOAUTH/),
      expectRefusal(['worker', '--redis', `${withPassword(plain.url)}/99`], /refused.*database/),
      expectRefusal(['worker', '--redis', withPassword(secure.url)], /SELF_SIGNED_CERT.*NODE_EXTRA_CA_CERTS/),
    ]);
  });

  test('over TLS, results equal local ones, the password is written nowhere, and Ctrl-C stops the worker', async () => {
    const server = await redis({ tls: true });
    const trades = await encodeTable(syntheticTicks({ length: 30_000 }), 'csv');
    const trust = { NODE_EXTRA_CA_CERTS: server.certificate };
    const worker = start(['worker', '--workers', '1'], {
      env: { ...trust, AFML_REDIS_URL: server.url, AFML_REDIS_PASSWORD: PASSWORD },
    });
    const run = async (flags: string[]) => {
      const cwd = scratchFolder();
      writeFileSync(join(cwd, 'trades.csv'), trades);
      writeFileSync(join(cwd, 'study.json'), JSON.stringify(STUDY));
      const printed = await Promise.all(
        [
          ['run', 'study.json', '--out', 'out'],
          ['calibrate', 'study.json', '--bootstrap', '2'],
        ].map((args) => start([...args, '--json', '--workers', '1', ...flags], { cwd, env: trust }).exited),
      );
      for (const { status, stderr } of printed) expect(status, stderr).toBe(0);
      expect(printed.map(({ stderr }) => stderr.includes('No job was sent'))).toEqual([flags.length > 0, false]);
      const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const written = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'));
      expect([JSON.stringify(printed), ...written].some((text) => text.includes(PASSWORD))).toBe(false);
      return [readFileSync(join(cwd, 'out', 'result.json'), 'utf8'), printed[1].stdout].map((text) => JSON.parse(text));
    };
    const onCluster = worker.says('on 1 thread').then(() => run(['--redis', withPassword(server.url)]));
    const [ours, expected] = await Promise.all([onCluster, run([])]);
    expect(ours).toEqual(expected);
    await worker.says('Ran ');

    const { status, stderr } = await worker.kill('SIGINT');
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/Stopped\.\n$/) });
    expect(stderr).not.toContain(PASSWORD);
  });
});
