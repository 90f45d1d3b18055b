// Compiles each kernel and embeds it in a module, so that it loads anywhere without touching a file or the network.
import { mkdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const KERNELS = { kernelBytes: 'products.ts', tradesKernelBytes: 'trades.ts' };
const folder = new URL('../dist/kernel/', import.meta.url);
const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--outFile', 'kernel.wasm'];

async function compile(file) {
  let bytes;
  const { error } = await asc.main([fileURLToPath(new URL(file, import.meta.url)), ...flags], {
    stderr: process.stderr,
    writeFile(_name, contents) {
      bytes = contents;
    },
  });
  if (error) throw error;
  return bytes;
}

let code = '';
let types = '';
for (const [name, file] of Object.entries(KERNELS)) {
  code += `export const ${name} = [${(await compile(file)).join(',')}];\n`;
  types += `export declare const ${name}: readonly number[];\n`;
}
await mkdir(folder, { recursive: true });
await writeFile(new URL('bytes.js', folder), code);
await writeFile(new URL('bytes.d.ts', folder), types);
