import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AFML, afml, scratchFolder } from './fixtures/afml.js';

function start(args: string[], cwd: string) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, AFML_CACHE_DIR: scratchFolder() } });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  return { child, ended: once(child, 'close').then(([status]) => ({ status, stderr })) };
}

test.for([['run'], ['allocate'], ['otr'], ['bars']])(
  '%s refuses a bad --out before it reads its input',
  ([command]) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'taken'), '');
    const { status, stderr } = afml([command, 'absent.csv', '--out', 'taken/out.csv'], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('taken/out.csv: Cannot write it')]);
  },
);

test('Ctrl-C while bars waits for input says so and leaves no file', async () => {
  const cwd = scratchFolder();
  const { child, ended } = start([AFML, 'bars', '-', '--out', 'bars.csv'], cwd);
  await vi.waitUntil(() => readdirSync(cwd).length > 0, { timeout: 60_000 });
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 130, stderr: 'afml: interrupted\n' });
  expect(readdirSync(cwd)).toEqual([]);
});

test('Ctrl-C ends a calculation that never yields', async () => {
  const script = `
    import { writeSync } from 'node:fs';
    import { interruptibly } from ${JSON.stringify(new URL('../dist/interruptibly.js', import.meta.url))};
    process.on('SIGINT', () => {});
    const endless = () => { writeSync(1, 'started'); for (;;); };
    await interruptibly(endless).catch((error) => process.stderr.write(error.code));`;
  const { child, ended } = start(['--input-type=module', '--eval', script], scratchFolder());
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect((await ended).stderr).toBe('cancelled');
});

test('when its reader has left, predict keeps no state for the lines that were lost', async () => {
  const cwd = scratchFolder();
  afml(['synth', '--bars', '--length', '1200', '--out', 'bars.csv'], { cwd });
  writeFileSync(
    join(cwd, 'study.json'),
    JSON.stringify({ data: 'bars.csv', primary: { id: 'breakout' }, model: null }),
  );
  afml(['run', 'study.json'], { cwd });
  const { child, ended } = start([AFML, 'predict', 'afml-out/strategy.afml', 'bars.csv', '--state', 'live'], cwd);
  child.stdout.destroy();
  expect((await ended).status).toBe(0);
  expect(readdirSync(cwd).filter((name) => name.includes('live'))).toEqual([]);
});

test('a study file beside a market file is told where its data belongs', () => {
  expect(afml(['run', 'study.json', 'trades.csv']).stderr).toContain('Name the market files in its "data"');
});
