import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { limit, time } from '../harness/index.js';

const afml = fileURLToPath(new URL('../../packages/cli/bin/afml.js', import.meta.url));
const milliseconds = async (...args: string[]) =>
  1000 * (await time(() => execFileSync(process.execPath, args))).seconds;

const bare = await milliseconds('-e', '0');
limit({
  name: '`afml --help`',
  value: await milliseconds(afml, '--help'),
  unit: 'ms',
  must: Math.round(2 * bare + 100),
});
