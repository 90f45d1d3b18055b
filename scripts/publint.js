// Packs each published package and checks it as its users would receive it. A warning or a suggestion fails too.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { packArguments, ROOT } from './workspace.js';

const folder = mkdtempSync(join(tmpdir(), 'afml-publint-'));
const faults = [];
try {
  execFileSync('pnpm', packArguments(folder), { cwd: ROOT, maxBuffer: 2 ** 28 });
  for (const file of readdirSync(folder)) {
    const { buffer: tarball } = new Uint8Array(readFileSync(join(folder, file)));
    const { messages, pkg } = await publint({ pack: { tarball } });
    faults.push(...messages.map((message) => `${pkg.name}: ${formatMessage(message, pkg)}`));
  }
} finally {
  rmSync(folder, { recursive: true });
}
console.log(faults.join('\n') || 'Every package passes publint.');
process.exitCode = faults.length > 0 ? 1 : 0;
