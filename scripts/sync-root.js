// Run this, and then `pnpm install`, after changing a package's dependencies.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest, ROOT, rootDependencies } from './workspace.js';

const manifest = { ...readManifest(ROOT), ...rootDependencies() };
const tools = Object.entries(manifest.devDependencies).filter(([name]) => !(name in manifest.dependencies));
manifest.devDependencies = Object.fromEntries(tools);
writeFileSync(join(ROOT, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
