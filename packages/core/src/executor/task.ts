import type { Note } from '../errors/note.js';

/** A named function that workers can look up, so that they are sent a description and never code. */
export interface Task<Shared = never, Input = never, Output = unknown> {
  readonly afmlType: 'task';
  readonly id: string;
  /** `import.meta.url` of a module that exports the task. */
  readonly module?: string;
  /** It must not change `shared`, and must derive any seed from its input. */
  run(shared: Shared, input: Input): Output | Promise<Output>;
}

export function defineTask<Shared, Input, Output>(
  definition: Omit<Task<Shared, Input, Output>, 'afmlType'>,
): Task<Shared, Input, Output> {
  return { afmlType: 'task', ...definition };
}

export const isTask = (value: unknown): value is Task => (value as Task | undefined)?.afmlType === 'task';

/** `shared`, inputs and outputs are plain data, and may hold frames, datasets, components and models. */
export interface Work<Shared, Input> {
  /** Reaches each worker once. */
  shared: Shared;
  inputs: readonly Input[];
  /** The rough cost of the whole job on one core. A small job stays inline. */
  estimatedMs?: number;
}

export interface Job<Shared = unknown, Input = unknown, Output = unknown> extends Work<Shared, Input> {
  task: Task<Shared, Input, Output>;
  signal?: AbortSignal;
  /** Called once for each input, in any order. If it throws, the job fails. */
  onResult(output: Output, index: number): void;
  onNote?(note: Note): void;
}

/** Runs a job's tasks somewhere: inline, on threads, on Web Workers or on a cluster. */
export interface Executor {
  /** How many tasks can run at once. */
  readonly workers: number;
  /** If tasks run on other machines: the executor for work that must stay on this one, such as reading files. */
  readonly local?: Executor;
  run(job: Job): Promise<void>;
  /** Stops the workers. An idle pool does not keep the process alive, so this is rarely needed. */
  close(): Promise<void>;
}

export interface Progress {
  done: number;
  total: number;
}

/** What every async entry point takes. */
export interface RunOptions {
  /** Default: threads on every core in Node, inline in a browser. */
  executor?: Executor;
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  onNote?(note: Note): void;
}
