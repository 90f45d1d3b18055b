import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AfmlError, messageOf } from '@afml/core';
import { createJiti } from 'jiti';

/** Node 20 cannot resolve an import from another folder, and `require.resolve` misses packages that are ESM only. */
const resolveFrom = (folder: string, specifier: string): string | undefined =>
  createJiti(join(folder, 'package.json')).esmResolve(specifier, { try: true });

function readManifest(file: string, plugin: string): { name?: string; exports?: unknown } {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (cause) {
    throw new AfmlError('plugin', `Its package.json cannot be read: ${messageOf(cause)}`, {
      plugin,
      cause,
      remedy: 'Fix that file',
    });
  }
}

function resolvePath(path: string, plugin: string): string | undefined {
  const manifest = join(path, 'package.json');
  if (!existsSync(manifest)) return resolveFrom(path, path);
  const { name, exports } = readManifest(manifest, plugin);
  // A package's `exports` apply only when it is imported by name, which it may do to itself.
  return resolveFrom(path, name && exports ? name : path);
}

const FIRST_PARTY = /^@afml\/(plugin-[\w-]+)$/;

/** First-party plugins lie beside this package, both in `node_modules/@afml` and in the workspace. */
function resolveFirstParty(specifier: string): string | undefined {
  const sibling = FIRST_PARTY.exec(specifier)?.[1];
  return sibling && resolveFrom(fileURLToPath(new URL(`../../../${sibling}`, import.meta.url)), specifier);
}

/** The URL of a plugin's entry module. */
export function resolvePlugin(specifier: string, folder: string): string {
  const isPath = /^\.\.?([\\/]|$)/.test(specifier) || isAbsolute(specifier);
  const path = resolve(folder, specifier);
  const url = isPath ? resolvePath(path, specifier) : (resolveFrom(folder, specifier) ?? resolveFirstParty(specifier));
  if (url?.startsWith('file:')) return url;
  // A study inside a package names it. "npm install" of that name would fetch a stranger's.
  const own = join(folder, 'package.json');
  const isOwn = existsSync(own) && readManifest(own, specifier).name === specifier;
  if (isOwn || existsSync(join(isPath ? path : join(folder, 'node_modules', specifier), 'package.json'))) {
    throw new AfmlError('plugin', 'Its package has no entry module', {
      plugin: specifier,
      remedy: 'Build it, and check "exports" in its package.json',
    });
  }
  const remedy = existsSync(path) ? `Write a path as "./${specifier}"` : `Run "npm install ${specifier}" there`;
  throw new AfmlError('plugin', isPath ? `There is no module at ${path}` : `It is not installed in ${folder}`, {
    plugin: specifier,
    remedy: isPath ? 'Give the path of a module or a package, from the study’s folder' : remedy,
  });
}
