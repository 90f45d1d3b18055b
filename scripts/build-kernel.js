// Compiles AssemblyScript files and embeds them in the current package's dist/kernel/bytes.js, so that they load anywhere
// without touching a file or the network. Each argument is EXPORT=FILE, or FILE alone for the export `kernelBytes`.
import { mkdir, writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';

const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--outFile', 'kernel.wasm'];

async function compile(file) {
  let bytes;
  const { error } = await asc.main([file, ...flags], {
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
for (const argument of process.argv.slice(2)) {
  const [file, name = 'kernelBytes'] = argument.split('=').reverse();
  code += `export const ${name} = [${(await compile(file)).join(',')}];\n`;
  types += `export declare const ${name}: readonly number[];\n`;
}

await mkdir('dist/kernel', { recursive: true });
await writeFile('dist/kernel/bytes.js', code);
await writeFile('dist/kernel/bytes.d.ts', types);
