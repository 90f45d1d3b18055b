import { Worker } from 'node:worker_threads';
import { cancelledError, type ErrorRecord, messageOf, throwIfCancelled } from '@afml/core';
import { THREAD_MARK } from '@afml/core/node';

export interface ThreadRequest {
  task: string;
  /** Identifies `shared`, which lies in shared memory. */
  hash: string;
  shared: Uint8Array;
  input: Uint8Array;
}

export type ThreadReply = { output: Uint8Array } | { error: ErrorRecord };

interface Slot {
  thread?: Worker;
  onReply?(reply: ThreadReply): void;
  onCrash?(cause: unknown): void;
}

/**
 * The threads that run a worker's tasks, which leaves its main thread free to renew their locks. Core's pool takes
 * whole jobs; here tasks arrive one at a time, from any run, and stay in their containers until they reach a thread.
 */
export class Threads {
  private readonly slots: Slot[];
  private readonly idle: Slot[];
  private readonly waiting: ((slot: Slot) => void)[] = [];

  constructor(
    readonly count: number,
    private readonly folder: string,
    private readonly plugins: readonly string[],
  ) {
    this.slots = Array.from({ length: count }, () => ({}));
    this.idle = [...this.slots];
    for (const slot of this.slots) this.start(slot);
  }

  /** Rejects if the thread dies, or if `signal` aborts, which stops the thread. */
  async run(request: ThreadRequest, signal: AbortSignal): Promise<ThreadReply> {
    const slot = this.idle.pop() ?? (await new Promise<Slot>((resolve) => this.waiting.push(resolve)));
    const cancel = (): void => {
      slot.onCrash?.(cancelledError());
      void this.stop(slot);
    };
    try {
      throwIfCancelled(signal);
      signal.addEventListener('abort', cancel);
      return await new Promise((onReply, onCrash) => {
        Object.assign(slot, { onReply, onCrash });
        (slot.thread ?? this.start(slot)).postMessage(request);
      });
    } finally {
      signal.removeEventListener('abort', cancel);
      const next = this.waiting.shift();
      if (next) next(slot);
      else this.idle.push(slot);
    }
  }

  /** Lets go of the data that idle threads hold. */
  forget(): void {
    for (const { thread } of this.idle) thread?.postMessage('forget');
  }

  async close(): Promise<void> {
    await Promise.all(this.slots.map((slot) => this.stop(slot)));
  }

  private start(slot: Slot): Worker {
    const thread = new Worker(new URL('./thread.js', import.meta.url), {
      workerData: THREAD_MARK,
      argv: [this.folder, ...this.plugins],
      execArgv: [],
    });
    const crash = (cause: unknown): void => {
      if (slot.thread !== thread) return;
      slot.thread = undefined;
      slot.onCrash?.(new Error(`its thread stopped (${messageOf(cause)})`));
    };
    return (slot.thread = thread
      .on('message', (reply: ThreadReply) => slot.thread === thread && slot.onReply?.(reply))
      .on('error', crash)
      .on('exit', (code) => crash(`exit code ${code}`)));
  }

  private async stop(slot: Slot): Promise<void> {
    const { thread } = slot;
    slot.thread = undefined;
    await thread?.terminate();
  }
}
