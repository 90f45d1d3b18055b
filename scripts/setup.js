// Installs and builds the workspace with nothing but Node and npm. Both steps are skipped when nothing has changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const read = (path) => (existsSync(new URL(path, root)) ? readFileSync(new URL(path, root), 'utf8') : undefined);

function step(title, command) {
  if (title) console.error(title);
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: fileURLToPath(root),
    shell: true,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' },
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n"${command}" failed.`);
  process.exit(1);
}

// pnpm keeps a copy of the lockfile that it installed.
if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  step(
    'Installing dependencies…',
    `npx -y ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false`,
  );
}
step(read('packages/cli/dist/main.js') ? '' : 'Building…', 'npm run build');
