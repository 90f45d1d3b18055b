import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { AFML, afml, scratchFolder } from '../fixtures/afml.js';

const input = 'Stamp;Cents;Lots\n01/02/2024 10:00;1250;2\n01/02/2024 10:01;;1\n01/02/2024 10:02;1275;3\n';
const flags = [
  '--columns',
  'time=Stamp,price=2,size=Lots',
  '--date-format',
  'dmy',
  '--time-zone',
  'Europe/Berlin',
  '--price-scale',
  '0.01',
];

it('summarises a file as JSON, under the reading flags', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'a.csv'), input);
  expect(afml(['inspect', 'a.csv', '--json', ...flags], { cwd }).json()).toMatchObject({
    kind: 'ticks',
    rows: 2,
    firstTime: '2024-02-01T09:00:00.000Z',
    lastPrice: 12.75,
    volume: 5,
    notes: [{ code: 'no-price', count: 1 }],
  });
});

it('reads standard input, and puts notes on stderr', () => {
  const { stdout, stderr } = afml(['inspect', '-', ...flags], { input });
  expect(stdout).toMatch(/Last price +12\.75/);
  expect(stderr).toBe('note: Skipped 1 row with no price.\n');
});

it('names the flag that would settle a doubt', () => {
  expect(afml(['inspect', '-'], { input })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--date-format'),
  });
});

it('stops at Ctrl-C while it waits for input', async () => {
  const child = spawn(process.execPath, [AFML, 'inspect', '-']);
  onTestFinished(() => void child.kill('SIGKILL'));
  // More than a pipe holds, so that the command is reading by the time it is all written.
  const rows = '2024-01-15 10:00,1\n'.repeat(40_000);
  await new Promise((written) => child.stdin.write(`time,price\n${rows}`, written));
  child.kill('SIGINT');
  expect((await once(child, 'close'))[0]).toBe(130);
});
