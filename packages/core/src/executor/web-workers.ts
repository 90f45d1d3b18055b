import { WorkerPool } from './pool.js';
import { type Abilities, serveTasks, type WorkerReply, type WorkerRequest } from './serve.js';
import type { Executor } from './task.js';

export interface WebWorkerOptions {
  /** Starts a worker whose script calls {@link serveWebWorker}. */
  createWorker(): Worker;
  /** Default: one for each core. */
  workers?: number;
  inlineBelowMs?: number;
}

/** Runs tasks on Web Workers, which share memory when the page is cross-origin isolated. */
export function webWorkerExecutor({
  createWorker,
  workers = navigator.hardwareConcurrency,
  inlineBelowMs,
}: WebWorkerOptions): Executor {
  return new WorkerPool({
    workers,
    inlineBelowMs,
    modulesFor: () => [],
    spawn(onReply, onCrash) {
      const worker = createWorker();
      worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => onReply(data);
      worker.onerror = ({ message }) => onCrash(message);
      return { post: (request) => worker.postMessage(request), setBusy: () => {}, terminate: () => worker.terminate() };
    },
  });
}

/** Call this in a Web Worker's script, listing the tasks and components that it may run. */
export function serveWebWorker(abilities: Abilities): void {
  const handle = serveTasks(
    (reply) => postMessage(reply),
    () => abilities,
  );
  addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => void handle(data));
}
