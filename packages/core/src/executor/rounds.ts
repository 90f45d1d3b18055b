import { throwIfCancelled } from '../errors/error.js';
import type { Progress, RunOptions } from './task.js';

/** Work whose rounds depend on each other. It yields after each, and returns its result. */
export type Rounds<Result> = Generator<Progress, Result>;

const TURN_MS = 50;

/** Await the function that this returns between steps of long work: now and then it gives signals and the page a turn. */
export function takingTurns(signal?: AbortSignal): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart > TURN_MS) {
      await new Promise((resume) => setTimeout(resume));
      turnStart = performance.now();
    }
    throwIfCancelled(signal);
  };
}

export function runRounds<Result>(rounds: Rounds<Result>): Result {
  for (;;) {
    const step = rounds.next();
    if (step.done) return step.value;
  }
}

/** As `runRounds`, with progress and cancelling. A cancelled generator is closed, so its `finally` blocks run. */
export async function runRoundsAsync<Result>(
  rounds: Rounds<Result>,
  { signal, onProgress }: RunOptions,
): Promise<Result> {
  const pause = takingTurns(signal);
  try {
    for (;;) {
      const step = rounds.next();
      if (step.done) return step.value;
      onProgress?.(step.value);
      await pause();
    }
  } finally {
    rounds.return(undefined as never);
  }
}
