// Enforces which package may import which, and that main entries stay free of Node.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const MIDDLE = ['data', 'labels', 'features', 'estimators', 'cv', 'portfolio', 'backtest', 'plugins'];
const EVERYTHING = ['core', ...MIDDLE, 'study', 'plugin-xgboost', 'plugin-tfjs', 'playground'];
const MAY_IMPORT = {
  core: [],
  ...Object.fromEntries(MIDDLE.map((name) => [name, ['core']])),
  'plugin-xgboost': ['core', 'plugins'],
  'plugin-tfjs': ['core', 'plugins'],
  study: ['core', ...MIDDLE],
  cli: EVERYTHING,
  playground: EVERYTHING,
};

const isSource = (file) =>
  /\.tsx?$/.test(file) && !/\.test(-d)?\.ts$/.test(file) && !file.split(sep).includes('fixtures');

function* faultsOf(folder, name) {
  const allowed = MAY_IMPORT[name];
  if (!allowed) return yield `${folder} has no place in the package graph`;
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const mayUse = (specifier) => !specifier.startsWith('@afml/') || allowed.includes(specifier.split('/')[1]);
  for (const dependency of Object.keys({ ...dependencies, ...peerDependencies })) {
    if (!mayUse(dependency)) yield `${folder} may not depend on ${dependency}`;
  }

  const source = resolve(folder, 'src');
  for (const file of readdirSync(source, { recursive: true }).filter(isSource)) {
    const mayUseNode = name === 'cli' || file.startsWith(`node${sep}`);
    for (const { fileName: specifier } of ts.preProcessFile(readFileSync(join(source, file), 'utf8')).importedFiles) {
      const target = specifier.startsWith('.') ? relative(source, resolve(source, file, '..', specifier)) : undefined;
      const isNode = target ? target.startsWith(`node${sep}`) : /^node:|^@afml\/.*\/node$/.test(specifier);
      const place = join(folder, 'src', file);
      if (!mayUse(specifier) || target?.startsWith(`..${sep}..`)) yield `${place} may not import ${specifier}`;
      if (isNode && !mayUseNode) yield `${place} runs in browsers, and imports ${specifier}`;
    }
  }
}

const faults = ['packages', 'apps'].flatMap((parent) =>
  readdirSync(parent).flatMap((name) => [...faultsOf(join(parent, name), name)]),
);
console.log(faults.join('\n') || 'The package graph holds.');
process.exitCode = faults.length > 0 ? 1 : 0;
