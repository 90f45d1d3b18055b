import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AfmlError, type Indicator } from '@afml/core';
import { checkConformance } from '@afml/plugins';
import { loadPlugins } from '@afml/plugins/node';
import { expect, onTestFinished, test } from 'vitest';

const PACKAGES = fileURLToPath(new URL('../../..', import.meta.url));
const bars = { time: Float64Array.of(1), close: Float64Array.of(5) };

function folderWith(files: Record<string, string | object>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'afml-plugins-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return folder;
}

/** A package for `import` alone, whose component is in another file than its setup and shows how often that ran. */
const pluginFiles = (at: string, extension = 'js') => ({
  [`${at}/package.json`]: { name: 'mine', type: 'module', exports: { import: `./main.${extension}` } },
  [`${at}/parts.${extension}`]: `
    import { defineIndicator, defineRegressor } from '@afml/core';
    import { mean } from '@afml/core/stats';
    import { z } from 'zod';
    export const setups${extension === 'ts' ? ': number[]' : ''} = [];
    const common = { version: 1, schema: z.strictObject({}), module: import.meta.url };
    export const Times = defineIndicator({ ...common, id: 'mine/times', outputs: () => ['x'], init: () => ({}),
      step: (_, { close }) => close.map((price) => price * setups.length) });
    export const Mean = defineRegressor({ ...common, id: 'mine/mean',
      fit: (data) => mean(data.sampleWeights().map((weight, row) => weight * data.y[row])),
      predict: (value, X) => new Float64Array(X.rows).fill(value) });`,
  [`${at}/main.${extension}`]: `
    import { definePlugin } from '@afml/plugins';
    import { Mean, setups, Times } from './parts.js';
    export default definePlugin({ name: 'mine', version: '1.0.0', apiVersion: 1, components: [Times, Mean], setup: () => setups.push(1) });`,
});

async function expectWorking(specifiers: string[], folder: string) {
  await loadPlugins(specifiers, folder);
  const registry = await loadPlugins(specifiers, folder);
  expect(registry.create<Indicator>({ id: 'mine/times' }).transform(bars).column('x')[0]).toBe(5);
  const { results } = await checkConformance(registry.plugins, { checks: ['worker', 'saving'] });
  expect(results.map(({ message }) => message)).toEqual([undefined, undefined, undefined, undefined]);
  return registry;
}

test('a package above the study’s folder is set up once here and once in a thread, on lent modules', async () => {
  const folder = folderWith({ ...pluginFiles('node_modules/mine'), 'studies/a.json': {} });
  await expectWorking(['mine'], join(folder, 'studies'));
});

test('a folder and its TypeScript entry are one plugin, which runs in a thread', async () => {
  const registry = await expectWorking(['./mine', './mine/main.ts'], folderWith(pluginFiles('mine', 'ts')));
  expect(registry.plugins).toHaveLength(1);
});

test('a plugin works on its own copy of core', async () => {
  const folder = folderWith(pluginFiles('node_modules/mine'));
  const modules = join(folder, 'node_modules');
  for (const name of ['core', 'plugins']) {
    for (const part of ['dist', 'package.json'])
      cpSync(join(PACKAGES, name, part), join(modules, '@afml', name, part), { recursive: true });
  }
  for (const name of readdirSync(join(PACKAGES, 'core/node_modules')).filter((name) => !name.startsWith('.'))) {
    symlinkSync(realpathSync(join(PACKAGES, 'core/node_modules', name)), join(modules, name));
  }
  const registry = await expectWorking(['mine'], folder);
  const refusal = await Promise.resolve()
    .then(() => registry.create({ id: 'mine/times', options: { by: 2 } }))
    .catch((error) => error);
  expect([refusal.code, refusal instanceof AfmlError]).toEqual(['bad-option', false]);
});

test('a first-party plugin is found beside this package', async () => {
  const { plugins } = await loadPlugins(['@afml/plugin-xgboost'], folderWith({}));
  expect(plugins[0].name).toBe('@afml/plugin-xgboost');
});

const defining = (fields: string) =>
  `import { definePlugin } from '@afml/plugins'; export default definePlugin({ name: 'mine', version: '1', components: [], ${fields} });`;

test.for([
  ['absent', /^plugin "absent": It is not installed in .*Run "npm install absent"/],
  ['@afml/plugin-absent', /^plugin "@afml\/plugin-absent": It is not installed/],
  ['./absent.js', /^plugin ".\/absent.js": There is no module at/],
  ['empty.mjs', /Write a path as ".\/empty.mjs"/],
  ['./unbuilt', /^plugin ".\/unbuilt": Its package has no entry module. Build it/],
  ['own', /^plugin "own": Its package has no entry module. Build it/],
  ['./damaged', /^plugin ".\/damaged": .*package.json/],
  ['./empty.mjs', /^plugin ".\/empty.mjs": It exports no plugin/],
  ['./throws.mjs', /^plugin ".\/throws.mjs": It failed to load: boom/],
  ['./garbled.mjs', /^plugin ".\/garbled.mjs": It failed to load/],
  ['./future.mjs', /^plugin "mine": It is written for API version 2/],
  ['./setup.mjs', /^plugin "mine": Its setup failed: boom/],
] as const)('listing %s gives an error that names it', async ([specifier, message]) => {
  const folder = folderWith({
    'unbuilt/package.json': { name: 'unbuilt', exports: './dist/index.js' },
    'package.json': { name: 'own', exports: './dist/index.js' },
    'damaged/package.json': '{',
    'empty.mjs': 'export default {};',
    'throws.mjs': 'throw new Error("boom");',
    'garbled.mjs': 'export default (',
    'future.mjs': defining('apiVersion: 2'),
    'setup.mjs': defining('apiVersion: 1, setup() { throw "boom"; }'),
  });
  await expect(loadPlugins([specifier], folder)).rejects.toMatchObject({
    code: 'plugin',
    message: expect.stringMatching(message),
  });
});
