import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishedPackages, readManifest, ROOT, rootDependencies } from '../scripts/workspace.js';

test('the root lists what the packages depend on (if not, run node scripts/sync-root.js and pnpm install)', () => {
  const { dependencies, peerDependencies, peerDependenciesMeta } = readManifest(ROOT);
  expect({ dependencies, peerDependencies, peerDependenciesMeta }).toEqual(rootDependencies());
});

test('the root has no dependency that only pnpm understands', () => {
  expect(JSON.stringify(readManifest(ROOT))).not.toMatch(/"(workspace|catalog):/);
});

test('an ordinary install in a clone builds nothing', () => {
  const env = { PATH: '' };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/prepare.js'], { cwd: ROOT, env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, '']);
});

test.for(publishedPackages())(
  '$manifest.name has a README, and types and a source map for each entry',
  ({ folder, manifest }) => {
    expect(readdirSync(folder)).toContain('README.md');
    const entries = Object.values<{ types: string; default: string }>(manifest.exports ?? {}).filter(
      (entry) => entry.default,
    );
    const files = entries.flatMap((entry) => [entry.types, `${entry.default}.map`]);
    expect(files.filter((file) => !existsSync(join(folder, file)))).toEqual([]);
  },
);
