import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder))
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
const readmes = ['packages', 'apps']
  .flatMap((parent) => filesIn(parent, /./))
  .map((folder) => join(folder, 'README.md'));
const pages = ['README.md', 'CONTRIBUTING.md', ...filesIn('docs', /\.md$/), ...readmes];
const examples = filesIn('examples', /(?<!\.test)\.ts$/);
const read = (page) => readFileSync(join(root, page), 'utf8');

const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm)].map(([, language, mark, code]) => ({
    language,
    mark,
    code,
  }));

const scratch = mkdtempSync(join(tmpdir(), 'afml-docs-'));
const env = {
  ...process.env,
  PATH: `${scratch}${delimiter}${process.env.PATH}`,
  AFML_CACHE_DIR: join(scratch, 'cache'),
};

function run(command, args, cwd) {
  const { status, stderr, stdout } = spawnSync(command, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  expect(status, `${args.at(-1)}\n${stderr}`).toBe(0);
  return stdout;
}

beforeAll(() => {
  symlinkSync(join(root, 'examples/node_modules'), join(scratch, 'node_modules'));
  writeFileSync(join(scratch, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(scratch, 'afml'),
    `#!/bin/sh\nexec "${process.execPath}" "${join(root, 'packages/cli/bin/afml.js')}" "$@"\n`,
  );
  chmodSync(join(scratch, 'afml'), 0o755);
  mkdirSync(join(scratch, 'data'));
  writeFileSync(
    join(scratch, 'data.js'),
    `import { barsToPanel, syntheticBars, syntheticTicks } from '@afml/data';
    import { writeTable } from '@afml/data/node';
    await writeTable('data/trades.csv', syntheticTicks({ spread: 1e-4 }));
    await writeTable('data/prices.csv', barsToPanel(syntheticBars({ length: 1000, spacing: '1d', instruments: 8, correlation: 0.3 })));`,
  );
  run(process.execPath, ['data.js'], scratch);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(pages.filter((page) => blocksOf(page).some(({ mark }) => mark !== 'manual')))(
  'the code in %s runs',
  { timeout: 600_000 },
  (page) => {
    const cwd = join(scratch, page.replace(/\W/g, '-'));
    cpSync(join(scratch, 'data'), cwd, { recursive: true });
    for (const [index, { language, mark, code }] of blocksOf(page).entries()) {
      if (mark.startsWith('file=')) {
        writeFileSync(join(cwd, mark.slice('file='.length)), code);
      } else if (language === 'json') {
        writeFileSync(join(cwd, `block-${index}.json`), code);
        run('afml', ['audit', `block-${index}.json`], cwd);
      } else if (language === 'ts' && mark !== 'manual') {
        writeFileSync(join(cwd, `block-${index}.js`), ts.transpile(code, { target: 'es2023', module: 'esnext' }));
        run(process.execPath, [`block-${index}.js`], cwd);
      } else if (language === 'sh' && mark !== 'manual') {
        run('bash', ['-euo', 'pipefail', '-c', code], cwd);
      } else {
        expect(mark === 'manual' || language === 'text', `${page} has a ${language} block that nothing runs`).toBe(
          true,
        );
      }
    }
  },
);

test.each(examples)('%s runs', (example) => {
  expect(run(join(root, 'node_modules/.bin/jiti'), [join(root, example)], scratch)).not.toBe('');
});

test(
  'the code in the docs, the examples and the type tests agree with the published types',
  { timeout: 600_000 },
  () => {
    const blocks = pages.flatMap((page) =>
      blocksOf(page).flatMap(({ language, code }, index) => {
        const file = join(scratch, `${page.replace(/\W/g, '-')}-${index}.ts`);
        if (language === 'ts') writeFileSync(file, code);
        return language === 'ts' ? [file] : [];
      }),
    );
    const typeTests = filesIn('packages', /./).flatMap((folder) =>
      ts.sys.readDirectory(join(root, folder, 'src'), ['.test-d.ts']),
    );
    const program = ts.createProgram([...blocks, ...examples.map((example) => join(root, example)), ...typeTests], {
      strict: true,
      skipLibCheck: true,
      noEmit: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      typeRoots: [join(root, 'node_modules/@types')],
    });
    const faults = ts
      .getPreEmitDiagnostics(program)
      .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
    expect(faults).toEqual([]);
  },
);

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
