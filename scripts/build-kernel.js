// Compiles the AssemblyScript file named on the command line, and embeds it in the current package's dist/kernel/bytes.js,
// so that it loads anywhere without touching a file or the network.
import { mkdir, writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';

const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--outFile', 'kernel.wasm'];

let bytes;
const { error } = await asc.main([process.argv[2], ...flags], {
  stderr: process.stderr,
  writeFile(_name, contents) {
    bytes = contents;
  },
});
if (error) throw error;

await mkdir('dist/kernel', { recursive: true });
await writeFile('dist/kernel/bytes.js', `export const kernelBytes = [${bytes.join(',')}];\n`);
await writeFile('dist/kernel/bytes.d.ts', 'export declare const kernelBytes: readonly number[];\n');
