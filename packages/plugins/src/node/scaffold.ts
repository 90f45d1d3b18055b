import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AfmlError, parseOptions } from '@afml/core';
import { fileError, writeFileAtomic } from '@afml/core/node';
import { z } from 'zod';

const require = createRequire(import.meta.url);
const TEMPLATE = fileURLToPath(new URL('../../template', import.meta.url));
const TEMPLATE_NAME = 'my-plugin';
const PEERS = ['@afml/core', '@afml/plugins'];
const PACKAGE_NAME = /^(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/;

const TSCONFIG = {
  compilerOptions: {
    ...{ target: 'ES2023', module: 'NodeNext', strict: true, skipLibCheck: true, types: [] },
    ...{ declaration: true, sourceMap: true, rootDir: 'src', outDir: 'dist' },
  },
  include: ['src'],
};

const each = (names: string[], value: (name: string) => unknown): object =>
  Object.fromEntries(names.map((name) => [name, value(name)]));

function manifestOf(name: string, folder: string): object {
  const manifestPath = (dependency: string): string => require.resolve(`${dependency}/package.json`);
  const link = (dependency: string): string =>
    `file:${relative(realpathSync(folder), dirname(manifestPath(dependency))).replaceAll(sep, '/')}`;
  return {
    name,
    version: '0.1.0',
    description: 'A plugin for afml',
    keywords: ['afml', 'afml-plugin'],
    type: 'module',
    engines: { node: '>=20' },
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
    files: ['dist', 'src'],
    scripts: { build: 'tsc', test: 'tsc && node --test', prepack: 'tsc' },
    dependencies: { zod: require('../../package.json').dependencies.zod },
    // Any version, because `apiVersion` is what says whether the two fit.
    peerDependencies: each(PEERS, () => '*'),
    peerDependenciesMeta: each(PEERS, () => ({ optional: true })),
    // zod is linked too: the types of two of its versions do not mix.
    devDependencies: { ...each([...PEERS, 'zod'], link), typescript: '~6.0' },
  };
}

function makeEmptyFolder(folder: string): void {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => name !== '.git'))) {
    throw new AfmlError('bad-input', 'This is not an empty folder', {
      file: folder,
      remedy: 'Name a new or empty one',
    });
  }
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError('write', folder, error);
  }
}

/** Writes a publishable package with a bar, a feature, a model and their tests. Its name defaults to the folder's. */
export function scaffoldPlugin(folder: string, options: { name?: string } = {}): { name: string; files: string[] } {
  const schema = z.strictObject({ name: z.string().default(basename(resolve(folder))) });
  const { name } = parseOptions(schema, options, 'scaffoldPlugin');
  if (!PACKAGE_NAME.test(name)) {
    throw new AfmlError('bad-option', `"${name}" cannot name a package`, {
      option: 'name',
      remedy: 'Use lower-case letters, digits and hyphens, such as "afml-plugin-mine" or "@me/signals"',
    });
  }
  makeEmptyFolder(folder);
  const files = new Map([
    ['package.json', `${JSON.stringify(manifestOf(name, folder), null, 2)}\n`],
    ['tsconfig.json', `${JSON.stringify(TSCONFIG, null, 2)}\n`],
  ]);
  for (const path of readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(TEMPLATE, path)).isDirectory()) continue;
    // npm leaves a file called .gitignore out of a package.
    const target = path === 'gitignore' ? '.gitignore' : path;
    files.set(target, readFileSync(join(TEMPLATE, path), 'utf8').replaceAll(TEMPLATE_NAME, name));
  }
  for (const [path, text] of files) writeFileAtomic(join(folder, path), text);
  return { name, files: [...files.keys()].sort() };
}
