import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { entryPoints, packArguments, publishedPackages, ROOT } from '../scripts/workspace.js';

const SLOW = 900_000;
const scratch = mkdtempSync(join(tmpdir(), 'afml-install-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// `npm test` puts the checkout's tools and modules within reach, and a user has neither.
const FROM_CHECKOUT = /^(NODE_PATH|NODE_ENV|INIT_CWD|VITEST.*|npm_(package|lifecycle).*|npm_config_local_prefix)$/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_CHECKOUT.test(name))),
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.startsWith(ROOT))
    .join(':'),
  ...{ npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' },
  AFML_CACHE_DIR: join(scratch, 'cache'),
  // The clone that npm builds may reuse what the checkout has built from the same sources.
  TURBO_CACHE_DIR: process.env.TURBO_CACHE_DIR ?? join(ROOT, '.turbo/cache'),
};

const run = (cwd: string, command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 28 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });

const afml = (cwd: string, ...args: string[]) => run(cwd, join(cwd, 'node_modules/.bin/afml'), ...args);
const tarballsIn = (folder: string) =>
  readdirSync(folder).flatMap((file) => (file.endsWith('.tgz') ? join(folder, file) : []));

async function tarballs() {
  const folder = join(scratch, 'tarballs');
  await run(ROOT, join(ROOT, 'node_modules/.bin/pnpm'), ...packArguments(folder));
  return tarballsIn(folder);
}

const SOURCES = [
  { name: 'tarballs', prefix: '@afml/', packages: tarballs },
  { name: 'a git URL', prefix: 'afml/', packages: async () => [`git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`] },
];

const STUDY = {
  data: { synthetic: { length: 60_000 } },
  primary: { id: 'breakout' },
  model: { id: 'logistic-regression' },
};

function program(prefix: string) {
  const entries = publishedPackages().flatMap(({ manifest }) => entryPoints(manifest));
  return `
    ${entries.map((name, index) => `export * as entry${index} from '${name.replace('@afml/', prefix)}';`).join('\n')}
    import { LogisticRegression } from '${prefix}estimators';
    import { Breakout } from '${prefix}features';
    import { runStudy } from '${prefix}study';

    const data = ${JSON.stringify(STUDY.data)};
    const { result } = await runStudy({ data, primary: new Breakout(), model: new LogisticRegression() }, { importance: false });
    console.log(JSON.stringify(result));`;
}

describe.concurrent.for(SOURCES)('installed from $name', { timeout: SLOW }, ({ name, prefix, packages }) => {
  const project = join(scratch, name.replaceAll(' ', '-'), 'project');
  const write = (file: string, content: string | object) =>
    writeFileSync(join(project, file), typeof content === 'string' ? content : JSON.stringify(content));

  beforeAll(async () => {
    mkdirSync(project, { recursive: true });
    write('package.json', { private: true, type: 'module' });
    await run(project, 'npm', 'install', ...(await packages()), 'typescript@~6.0', '@types/node@20');
  }, SLOW);

  test.sequential('the command line and a type-checked program give the same study', async () => {
    write('study.json', STUDY);
    const typed = JSON.parse((await afml(project, 'run', 'study.json', '--json')).stdout);
    expect(existsSync(join(project, 'afml-out/report.html'))).toBe(true);

    write('main.ts', program(prefix));
    write('wrong.ts', `import { Breakout } from '${prefix}features';\nnew Breakout({ window: 'long' });`);
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2023', '--types', 'node', '--skipLibCheck'];
    const complaints = await run(project, 'node_modules/.bin/tsc', ...flags, 'main.ts', 'wrong.ts').catch(String);
    expect(String(complaints).match(/^\S+: error TS\d+/gm)).toEqual(['wrong.ts(2,16): error TS2322']);

    const imported = JSON.parse((await run(project, 'node', 'main.js')).stdout);
    expect(typed.psr).toBeTypeOf('number');
    expect([imported.verdict, imported.walkForward]).toEqual([typed.verdict, typed.walkForward]);
  });

  test.sequential('a scaffolded plugin is built, packed, installed and run on two workers', async () => {
    const source = join(project, 'source');
    await afml(project, 'plugin', 'new', 'source', '--name', '@me/signals');
    await run(source, 'npm', 'install');
    expect((await run(source, 'npm', 'test')).stdout).toMatch(/pass [1-9]\d/);

    // Each fit records its thread, and takes long enough by its own estimate to be sent to one.
    const entry = join(source, 'dist/index.js');
    const log = join(project, 'threads.log');
    const recorder = `
      import { appendFileSync } from 'node:fs';
      import { threadId } from 'node:worker_threads';
      const { fit } = NaiveBayes.definition;
      NaiveBayes.definition.estimateMs = () => 1000;
      NaiveBayes.definition.fit = (...given) => (appendFileSync(${JSON.stringify(log)}, threadId + '\\n'), fit(...given));`;
    writeFileSync(entry, readFileSync(entry, 'utf8') + recorder);
    await run(source, 'npm', 'pack', '--ignore-scripts');
    await run(project, 'npm', 'install', ...tarballsIn(source));
    write('plugged.json', readFileSync(join(source, 'study.json'), 'utf8'));
    rmSync(source, { recursive: true });

    const study = async (workers: string) =>
      JSON.parse((await afml(project, 'run', 'plugged.json', '--json', '--workers', workers)).stdout);
    const onTwo = await study('2');
    const threads = new Set(readFileSync(log, 'utf8').trim().split('\n'));
    threads.delete('0');
    expect(threads.size).toBe(2);
    expect(onTwo.psr).toBeTypeOf('number');
    expect((await study('1')).walkForward).toEqual(onTwo.walkForward);
  });

  test.sequential('first-party plugins are found from a folder that has none', async () => {
    const names = publishedPackages().flatMap(({ manifest }) => manifest.name.match(/^@afml\/plugin-.*/) ?? []);
    const { stdout } = await run(
      scratch,
      join(project, 'node_modules/.bin/afml'),
      'plugin',
      'list',
      ...names,
      '--json',
    );
    expect([...new Set(JSON.parse(stdout).map(({ plugin }) => plugin))]).toEqual(names);
  });
});
