import { pack } from '../codec/pack.js';
import type { Component } from '../components/component.js';
import { takingTurns } from './rounds.js';
import type { Executor, Job } from './task.js';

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
    const pause = takingTurns(signal);
    for (const [index, input] of inputs.entries()) {
      await pause();
      onResult(await task.run(shared, input), index);
    }
  },
  close: async () => {},
};
