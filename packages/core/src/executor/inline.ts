import { pack } from '../codec/pack.js';
import type { Component } from '../components/component.js';
import { throwIfCancelled } from '../errors/error.js';
import type { Executor, Job } from './task.js';

// How long tasks may hold the thread before signals, progress and the page get a turn.
const TURN_MS = 50;

/** Loads whatever the components in a value need. */
export async function readyComponents(value: unknown): Promise<void> {
  const found: Component[] = [];
  pack(value, found);
  await Promise.all(found.map((component) => component.ready()));
}

/** Runs tasks one after another on the calling thread. */
export const inlineExecutor: Executor = {
  workers: 1,
  async run({ task, shared, inputs, signal, onResult }: Job): Promise<void> {
    await readyComponents([shared, inputs]);
    let turnStart = performance.now();
    for (const [index, input] of inputs.entries()) {
      if (performance.now() - turnStart > TURN_MS) {
        await new Promise((resume) => setTimeout(resume));
        turnStart = performance.now();
      }
      throwIfCancelled(signal);
      onResult(await task.run(shared, input), index);
    }
  },
  close: async () => {},
};
