import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { formatTables, isMet, type Result } from './harness/results.js';

const rowsFolder = fileURLToPath(new URL('rows', import.meta.url));
const jiti = join(dirname(createRequire(import.meta.url).resolve('jiti/package.json')), 'lib/jiti-cli.mjs');

/** A process and an empty folder for each file, so that no row inherits a warm cache or a used heap. */
function runFile(name: string): Result[] {
  const scratch = mkdtempSync(join(tmpdir(), 'afml-bench-'));
  const resultsFile = join(scratch, 'results.jsonl');
  const folder = join(scratch, 'work');
  try {
    writeFileSync(resultsFile, '');
    mkdirSync(folder);
    const { status, signal } = spawnSync(process.execPath, [jiti, join(rowsFolder, `${name}.ts`)], {
      cwd: folder,
      stdio: ['ignore', process.stderr, process.stderr],
      env: {
        ...process.env,
        AFML_BENCH_RESULTS: resultsFile,
        XDG_CACHE_HOME: join(scratch, 'cache'),
        NUMBA_CACHE_DIR: join(scratch, 'numba'),
      },
    });
    const lines = readFileSync(resultsFile, 'utf8').split('\n').filter(Boolean);
    const results = lines.map((line) => JSON.parse(line) as Result);
    if (status !== 0) results.push({ kind: 'failure', name, problem: `ended with ${signal ?? `exit ${status}`}` });
    return results;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const { values, positionals: filters } = parseArgs({ options: { cpu: { type: 'boolean' } }, allowPositionals: true });
const available = readdirSync(rowsFolder)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
const chosen = available.filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
if (chosen.length === 0) {
  console.error(`No benchmark matches ${filters.join(', ')}. Choose from: ${available.join(', ')}.`);
  process.exit(2);
}

const results = chosen.flatMap((name, index) => {
  console.error(`[${index + 1}/${chosen.length}] ${name}`);
  return runFile(name);
});
console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus().at(0)?.model ?? process.arch}\n`);
console.log(formatTables(results, { cpu: values.cpu ?? false }));
process.exitCode = results.every(isMet) ? 0 : 1;
