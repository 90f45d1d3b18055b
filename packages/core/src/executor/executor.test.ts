import { spawnSync } from 'node:child_process';
import { dataset, defineTask, inlineExecutor, runTasks } from '@afml/core';
import { threadExecutor } from '@afml/core/node';
import { afterAll, expect, test } from 'vitest';
import { fitRows, Mean, misbehave } from '../fixtures/tasks.js';

const executor = threadExecutor({ workers: 2, inlineBelowMs: 0 });
afterAll(() => executor.close());

const rows = Array.from({ length: 1000 }, (_, row) => row);
const data = dataset({ X: { x: rows }, y: rows, t0: rows, t1: rows });
const work = { shared: { estimator: new Mean({ plus: 1 }), data }, inputs: [[0, 2], [10], [1, 2, 999], [4, 8]] };

test('threads and the inline executor give the same outputs, in the order of the inputs', async () => {
  for (const each of [executor, inlineExecutor]) {
    const progress = [];
    const outputs = await runTasks(fitRows, work, { executor: each, onProgress: ({ done }) => progress.push(done) });
    expect(outputs.map(({ model }) => model.predict({ x: [0] })[0])).toEqual([2, 11, 335, 7]);
    expect(progress).toEqual([1, 2, 3, 4]);
  }
});

test('tasks really leave the main thread, and workers start no workers', async () => {
  const outputs = await runTasks(fitRows, work, { executor });
  expect(new Set(outputs.map(({ threadId }) => threadId)).size).toBe(2);
  expect(outputs.map(({ workers }) => workers)).toEqual([1, 1, 1, 1]);
});

test('an error keeps its code and place across threads', async () => {
  await expect(runTasks(misbehave, { shared: null, inputs: ['ok', 'throw'] }, { executor })).rejects.toMatchObject({
    code: 'bad-input',
    message: 'line 7: No good. Mend it.',
  });
});

test('a crashed worker fails its job, and the pool goes on', async () => {
  await expect(runTasks(misbehave, { shared: null, inputs: ['exit'] }, { executor })).rejects.toMatchObject({
    code: 'worker',
  });
  expect(await runTasks(misbehave, { shared: null, inputs: ['a', 'b', 'c'] }, { executor })).toEqual(['a', 'b', 'c']);
});

test('cancelling stops a task that never returns', async () => {
  const controller = new AbortController();
  const run = { executor, signal: controller.signal, onProgress: () => controller.abort() };
  await expect(runTasks(misbehave, { shared: null, inputs: ['spin', 'ok', 'spin'] }, run)).rejects.toMatchObject({
    code: 'cancelled',
  });
  expect(await runTasks(misbehave, { shared: null, inputs: ['a', 'b'] }, { executor })).toEqual(['a', 'b']);
});

test('a task that threads cannot import runs inline, with a note', async () => {
  const notes = [];
  const local = defineTask({ id: 'local', run: (shared, input) => shared + input });
  expect(
    await runTasks(local, { shared: 1, inputs: [1, 2] }, { executor, onNote: (note) => notes.push(note.code) }),
  ).toEqual([2, 3]);
  expect(notes).toEqual(['inline']);
});

test('an idle pool lets the process end', () => {
  const script = `import { runTasks } from '@afml/core'; import { misbehave } from './fixtures/tasks.js';
    console.log(await runTasks(misbehave, { shared: null, inputs: [1, 2, 3] }));`;
  const options = { cwd: new URL('..', import.meta.url), encoding: 'utf8', timeout: 60_000 };
  expect(spawnSync(process.execPath, ['--input-type=module', '-e', script], options)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3'),
  });
});
