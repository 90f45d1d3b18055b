import { type Progress, type RunOptions, throwIfCancelled } from '@afml/core';

/** A fit whose rounds depend on each other. It yields after each, and returns what it learned. */
export type Rounds<State> = Generator<Progress, State>;

/** How long rounds may hold the thread before signals and the page get a turn. */
const TURN_MS = 50;

export function runRounds<State>(rounds: Rounds<State>): State {
  for (;;) {
    const step = rounds.next();
    if (step.done) return step.value;
  }
}

export async function runRoundsAsync<State>(rounds: Rounds<State>, { signal, onProgress }: RunOptions): Promise<State> {
  let turnStart = performance.now();
  for (;;) {
    const step = rounds.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    if (performance.now() - turnStart > TURN_MS) {
      await new Promise((resume) => setTimeout(resume));
      turnStart = performance.now();
    }
    throwIfCancelled(signal);
  }
}
