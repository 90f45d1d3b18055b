// Builds tfjs-node's native binding against conda-forge's libtensorflow, so that its tests and benchmark row can run.
// The package's own install script, which downloads binaries, is never run.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const TENSORFLOW = '2.15.0';
const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), `afml-libtensorflow-${TENSORFLOW}`);
// Written last, so that an interrupted installation is done again.
const installed = join(prefix, '.installed');
const fromPlugin = createRequire(new URL('../packages/plugin-tfjs/package.json', import.meta.url));
const binding = dirname(fromPlugin.resolve('@tensorflow/tfjs-node/package.json'));

const attempt = (command, args) => spawnSync(command, args, { cwd: binding, encoding: 'utf8', maxBuffer: 2 ** 28 });

function run(command, args) {
  const { status, stdout, stderr, error } = attempt(command, args);
  if (status === 0) return;
  console.error(`${error?.message ?? stdout + stderr}\n"${command} ${args.join(' ')}" failed.`);
  process.exit(1);
}

function giveUp(reason) {
  console.error(`The tfjs-node binding was not built, so its tests cannot run: ${reason}`);
  process.exit(process.env.CI || process.argv.includes('--required') ? 1 : 0);
}

const LOAD = ['-e', "require('./lib/napi-v8/tfjs_binding.node')"];

if (attempt(process.execPath, LOAD).status !== 0) {
  if (process.platform !== 'linux') giveUp('this script builds it on Linux only.');
  if (!existsSync(installed)) {
    if (attempt('micromamba', ['--version']).error)
      giveUp('micromamba is not on the PATH. Install it, and run this again.');
    console.error(`Installing libtensorflow in ${prefix}…`);
    rmSync(prefix, { recursive: true, force: true });
    const packages = [`libtensorflow=${TENSORFLOW}=cpu*`, 'libstdcxx-ng=12'];
    run('micromamba', ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...packages]);
    writeFileSync(installed, '');
  }
  console.error('Building the tfjs-node binding…');
  rmSync(join(binding, 'deps'), { recursive: true, force: true });
  symlinkSync(prefix, join(binding, 'deps'));
  // Node's own headers save node-gyp from downloading them.
  const nodeFolder = dirname(dirname(process.execPath));
  const headers = existsSync(join(nodeFolder, 'include/node/node_api.h')) ? ` --nodedir="${nodeFolder}"` : '';
  const gyp = 'node-gyp rebuild --module_name=tfjs_binding --module_path="$PWD/lib/napi-v8" --napi_build_version=8';
  run('npm', ['exec', '--no', '-c', gyp + headers]);
  run(process.execPath, LOAD);
}
console.log('The tfjs-node binding is built.');
