import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { repeats, type Timing } from './timing.js';

/** A typed array reaches Python as a NumPy array of the same type; anything else goes as JSON. */
export type Inputs = Record<string, unknown>;

/** Every output of the peer, flattened to float64. A scalar has length 1. */
export type Outputs = Record<string, Float64Array>;

const driver = fileURLToPath(new URL('peer.py', import.meta.url));
const peersFolder = fileURLToPath(new URL('../peers', import.meta.url));
const absentStatus = 3;

function writeRequest(folder: string, inputs: Inputs, once: boolean): void {
  const arrays: Record<string, string> = {};
  const values: Inputs = {};
  for (const [name, value] of Object.entries(inputs)) {
    if (ArrayBuffer.isView(value)) {
      writeFileSync(join(folder, `${name}.in`), new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      arrays[name] = value.constructor.name.replace(/^Big|Array$/g, '').toLowerCase();
    } else {
      values[name] = value;
    }
  }
  writeFileSync(join(folder, 'request.json'), JSON.stringify({ arrays, values, once, repeats, absentStatus }));
}

function readReply(folder: string): { timing: Timing; outputs: Outputs } {
  const reply = readFileSync(join(folder, 'reply.json'), 'utf8');
  const { timing, names } = JSON.parse(reply) as { timing: Timing; names: string[] };
  const read = (name: string): Float64Array =>
    new Float64Array(new Uint8Array(readFileSync(join(folder, `${name}.out`))).buffer);
  return { timing, outputs: Object.fromEntries(names.map((name) => [name, read(name)])) };
}

/** Runs `'file.py:function'` in a Python process of its own. */
export function runPeer(
  script: string,
  inputs: Inputs,
  once: boolean,
): { timing: Timing; outputs: Outputs } | 'peer absent' | 'peer failed' {
  const [file, entry] = script.split(':');
  const folder = resolve(mkdtempSync('peer-'));
  try {
    writeRequest(folder, inputs, once);
    const { status, error } = spawnSync('python3', [driver, join(peersFolder, file), entry, folder], {
      stdio: 'inherit',
    });
    if (error) console.error(`python3 did not start: ${error.message}`);
    if (error || status === absentStatus) return 'peer absent';
    return status === 0 ? readReply(folder) : 'peer failed';
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
