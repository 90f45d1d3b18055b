// npm runs scripts from the repository's root, and the user's paths are relative to where they typed the command.
import { main } from '../packages/cli/dist/main.js';

process.chdir(process.env.INIT_CWD ?? '.');
await main(['run', ...process.argv.slice(2)]);
