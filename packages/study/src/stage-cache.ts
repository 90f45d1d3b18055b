import { fingerprint } from '@afml/core';

/** Remembers recent results by what they were computed from, so that a change recomputes only what follows it. */
export class StageCache {
  private readonly results = new Map<string, unknown>();
  private readonly capacity: number;

  constructor(capacity = 24) {
    this.capacity = capacity;
  }

  /** `inputs` must hold, or identify, everything that `compute` reads. */
  get<Result>(inputs: unknown, compute: () => Result): Result {
    const key = fingerprint(inputs);
    const result = this.results.has(key) ? (this.results.get(key) as Result) : compute();
    this.results.delete(key);
    this.results.set(key, result);
    if (this.results.size > this.capacity) this.results.delete(this.results.keys().next().value as string);
    return result;
  }
}
