// Turns a clone into the one package that an install from git delivers: `afml/cv` re-exports `@afml/cv`, and so on.
// The packages sit unchanged in dist/node_modules, where they find each other by their own names.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { entryPoints, publishedPackages, ROOT } from './workspace.js';

// npm sets this when it packs the folder. An ordinary install in a clone runs `prepare` too, and needs none of this.
if (!process.env.npm_package_resolved) process.exit(0);

const DIST = join(ROOT, 'dist');
const UNPUBLISHED = /^(src|dist)[\\/].*(\.test(-d)?\.ts|\.tsbuildinfo|fixtures)$/;
// These describe the install that asked for afml, and would misdirect the one that builds it.
const OUTER_SETTING = /^(npm_package_.*|npm_config_(global|location|omit|production|(local_)?prefix)|NODE_ENV)$/i;

function build() {
  // npm has just installed the root's dependencies its own way, and the workspace needs pnpm's.
  if (!existsSync(join(ROOT, 'node_modules/.pnpm')))
    rmSync(join(ROOT, 'node_modules'), { recursive: true, force: true });
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name)));
  const { status } = spawnSync(process.execPath, [join(ROOT, 'scripts/setup.js')], { env, stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

function write(path, text) {
  mkdirSync(dirname(join(DIST, path)), { recursive: true });
  writeFileSync(join(DIST, path), `${text}\n`, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

function expose(name, path) {
  const isPlugin = name.startsWith('@afml/plugin-');
  const text = `export * from '${name}';${isPlugin ? `\nexport { default } from '${name}';` : ''}`;
  for (const extension of ['js', 'd.ts']) write(`${path}.${extension}`, text);
}

build();
rmSync(DIST, { recursive: true, force: true });
for (const { folder, manifest } of publishedPackages()) {
  const filter = (path) => !UNPUBLISHED.test(relative(folder, path));
  for (const entry of ['package.json', ...manifest.files.filter((pattern) => !pattern.startsWith('!'))]) {
    cpSync(join(folder, entry), join(DIST, 'node_modules', manifest.name, entry), { recursive: true, filter });
  }
  for (const name of entryPoints(manifest)) expose(name, name.slice('@afml/'.length));
}
write('bin.js', "#!/usr/bin/env node\nimport '@afml/cli/bin/afml.js';");
