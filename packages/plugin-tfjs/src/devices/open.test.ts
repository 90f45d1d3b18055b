import { tfjsBackend } from '@afml/plugin-tfjs';
import { describe, expect, test } from 'vitest';
import { runModule } from '../../../../test/model-samples.js';
import { hasBinding } from '../fixtures/binding.js';
import { tf } from '../fixtures/tf.js';

const inFreshProcess = (source: string) => runModule(source, new URL('.', import.meta.url));

const multiplyOn = (name: string) => `
  const { tfjsBackend } = await import('@afml/plugin-tfjs');
  const backend = await tfjsBackend({ backend: '${name}' });
  const [[product]] = await backend.products([[1, 2]], [[3, 4]]);
  console.log(backend.name, product, process.listenerCount('uncaughtException'), process.listenerCount('unhandledRejection'));`;

test('it takes the best backend that starts, and says why not the better ones', async () => {
  const { name, passedOver } = await tfjsBackend();
  expect(name).toBe(hasBinding ? 'tfjs-node' : 'tfjs-wasm');
  expect(passedOver.map(({ message }) => message.split(' ')[0])).toEqual(
    hasBinding ? ['tfjs-node-gpu'] : ['tfjs-node-gpu', 'tfjs-node'],
  );
});

test.each([
  ['node-gpu', 'tfjs-node-gpu'],
  ['webgl', 'tfjs-backend-webgl'],
  ['webgpu', 'tfjs-backend-webgpu'],
] as const)('asking for %s, which is absent, gives the install step', async (backend, name) => {
  await expect(tfjsBackend({ backend })).rejects.toMatchObject({
    code: 'unavailable',
    remedy: expect.stringContaining(`npm install @tensorflow/${name}@`),
  });
});

test('a misspelt backend lists the real ones', async () => {
  await expect(tfjsBackend({ backend: 'wams' as never })).rejects.toThrow(/wasm/);
});

test('WASM prints nothing and leaves no handler, but keeps one that other code added meanwhile', () => {
  expect(inFreshProcess(multiplyOn('wasm'))).toEqual({ status: 0, stdout: 'tfjs-wasm 11 0 0\n', stderr: '' });
  const meanwhile = `let added = 0;
    const timer = setInterval(() => added++ < 8 && process.on('uncaughtException', () => {}));
    const { tfjsBackend } = await import('@afml/plugin-tfjs');
    process.removeAllListeners('uncaughtException');
    added = 0;
    await tfjsBackend({ backend: 'wasm' });
    clearInterval(timer);
    console.log(process.listenerCount('uncaughtException') === Math.min(added, 8));`;
  expect(inFreshProcess(meanwhile).stdout).toBe('true\n');
});

test('importing the plugin does not load TensorFlow.js', () => {
  expect(inFreshProcess(`await import('@afml/plugin-tfjs'); console.log('_tfengine' in globalThis);`).stdout).toBe(
    'false\n',
  );
});

describe.skipIf(!hasBinding)('the native binding', () => {
  test('it prints no banner, and works where Node has dropped the old type checks', () => {
    const dropped = `import util from 'node:util'; delete util.isNullOrUndefined; delete util.isArray;`;
    expect(inFreshProcess(dropped + multiplyOn('node'))).toEqual({
      status: 0,
      stdout: 'tfjs-node 11 0 0\n',
      stderr: '',
    });
  });

  test('it and WASM start and run side by side, and the caller’s own backend stays selected', async () => {
    const both = await Promise.all([tfjsBackend({ backend: 'node' }), tfjsBackend({ backend: 'wasm' })]);
    for (const selected of ['wasm', 'tensorflow']) {
      await tf.setBackend(selected);
      const results = await Promise.all(both.map((backend) => backend.products([[1, 2]], [[3, 4]])));
      expect([...results.map(([[product]]) => product), tf.getBackend()]).toEqual([11, 11, selected]);
    }
  });
});
