// The published packages, and what the root package needs in order to stand for all of them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export function publishedPackages(root = ROOT) {
  return ['packages', 'apps']
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, manifest: readManifest(folder) }))
    .filter(({ manifest }) => !manifest.private);
}

/** The import paths of a package's code, such as "@afml/core" and "@afml/core/stats". */
export const entryPoints = ({ name, exports = {} }) =>
  Object.keys(exports).flatMap((path) => (exports[path].types ? name + path.slice(1) : []));

function merged(field) {
  const all = {};
  for (const { manifest } of publishedPackages()) {
    for (const [name, value] of Object.entries(manifest[field] ?? {})) {
      if (name.startsWith('@afml/')) continue;
      if (JSON.stringify((all[name] ??= value)) === JSON.stringify(value)) continue;
      throw new Error(
        `${manifest.name} wants ${name} ${value}, and another package wants ${all[name]}. Use one range.`,
      );
    }
  }
  return Object.fromEntries(Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** An install from git gets only what the root lists, so the root lists every package's outside dependencies. */
export const rootDependencies = () =>
  Object.fromEntries(['dependencies', 'peerDependencies', 'peerDependenciesMeta'].map((key) => [key, merged(key)]));

/** What pnpm takes to pack every published package into a folder. */
export const packArguments = (folder) => [
  ...publishedPackages().flatMap(({ manifest }) => ['--filter', manifest.name]),
  ...['pack', '--pack-destination', folder],
];
